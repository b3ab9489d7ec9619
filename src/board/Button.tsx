import type { ComponentProps, MouseEvent, ReactNode } from "react";
import type { Control } from "./controls.ts";

interface ButtonProps extends Omit<ComponentProps<"button">, "ref"> {
  control: Control;
  /** The spoken name and tooltip, where the content is shorter or is an icon. */
  label?: string;
  /** Unavailable, but able to keep focus. */
  off?: boolean;
  /** A click, but not the second of a double click, which may have been meant for what was here before. */
  onPress?: (event: MouseEvent) => void;
}

export function Button({ control, label, off, onPress, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="mpk-button"
      data-control={control}
      aria-label={label}
      title={rest.children ? undefined : label}
      aria-disabled={off || undefined}
      onClick={onPress && ((event) => off || event.detail > 1 || onPress(event))}
      {...rest}
    />
  );
}
