import type { ReactNode } from "react";

interface HostButtonProps {
  onPress: () => void;
  disabled?: boolean;
  pressed?: boolean;
  children: ReactNode;
}

/** Ignores the second half of a double click: Confirm scrolls the page or closes a dialog, and it can land here. */
export function HostButton({ onPress, disabled, pressed, children }: HostButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="host-button"
      disabled={disabled}
      aria-pressed={pressed}
      onClick={({ detail }) => {
        if (detail < 2) onPress();
      }}
    >
      {children}
    </button>
  );
}
