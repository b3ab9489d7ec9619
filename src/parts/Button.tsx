import type { ComponentProps, ReactNode } from "react";

interface ButtonProps extends Omit<ComponentProps<"button">, "ref"> {
  /** What it does. It goes in `data-control`, for styles and tests. */
  control: string;
  /** The spoken name and tooltip, where the content is shorter or is an icon. */
  label?: string;
  /** Unavailable, but able to keep focus. */
  off?: boolean | undefined;
  /** Without it, something around the button hears its click. */
  onPress?: (click: MouseEvent) => void;
}

export function Button({ control, label, off, onPress, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="mpk-button"
      data-control={control}
      aria-label={label}
      aria-disabled={off || undefined}
      title={rest.children ? undefined : label}
      onClick={({ nativeEvent }) => off || onPress?.(nativeEvent)}
      {...rest}
    />
  );
}
