import type { ComponentProps, MouseEvent as ReactMouseEvent, ReactNode } from "react";

interface ButtonProps extends Omit<ComponentProps<"button">, "ref"> {
  /** What it does. It goes in `data-control`, for styles and tests. */
  control: string;
  /** The spoken name, where the content is shorter or is an icon. An icon also has it as its tooltip. */
  label?: string;
  /** Whether it is unavailable. Unlike `disabled`, this lets it keep focus. */
  off?: boolean | undefined;
  /** Without it, something around the button handles its click. */
  onPress?: (click: MouseEvent) => void;
}

/** A button with no children is an icon, which the stylesheet chooses by its `control`. */
export function Button({ control, label, off, onPress, ...rest }: ButtonProps): ReactNode {
  function handleClick({ nativeEvent }: ReactMouseEvent): void {
    if (!off) onPress?.(nativeEvent);
  }
  return (
    <button
      type="button"
      className="mpk-button"
      data-control={control}
      aria-label={label}
      aria-disabled={off ? true : undefined}
      title={rest.children ? undefined : label}
      onClick={handleClick}
      {...rest}
    />
  );
}
