import type { ComponentProps, ReactNode } from "react";
import type { Control } from "./controls.ts";

interface ButtonProps extends Omit<ComponentProps<"button">, "ref"> {
  control: Control;
  /** The spoken name and tooltip, where the content is shorter or is an icon. */
  label?: string;
  /** Unavailable, but able to keep focus. */
  off?: boolean;
}

export function Button({ control, label, off, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="mpk-button"
      data-control={control}
      aria-label={label}
      title={rest.children ? undefined : label}
      aria-disabled={off || undefined}
      {...rest}
    />
  );
}
