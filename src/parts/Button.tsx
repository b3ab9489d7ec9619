import { useContext, type ComponentProps, type MouseEvent, type ReactNode } from "react";
import { isRepeat } from "../decision/decision.ts";
import { ViewContext } from "./context.ts";

interface Pressable {
  /** What it does. It goes in `data-control`, for styles and tests. */
  control: string;
  /** Unavailable, but able to keep focus. */
  off?: boolean | undefined;
  /** Whom it acts on. A button that has one may be clicked again and again at any speed. */
  subject?: number | string | undefined;
  onPress: (event: MouseEvent) => void;
}

interface PressProps {
  type: "button";
  "data-control": string;
  "aria-disabled": true | undefined;
  onClick: (event: MouseEvent) => void;
}

/** The props that make any element one of the prompt's buttons. */
export function usePress({ control, off, subject, onPress }: Pressable): PressProps {
  const clicks = useContext(ViewContext)?.inputs.clicks;
  return {
    type: "button",
    "data-control": control,
    "aria-disabled": off || undefined,
    onClick(event) {
      const counts = clicks?.counts(event, `${control} ${subject}`) ?? true;
      if (counts && !off && (subject !== undefined || !isRepeat(event))) onPress(event);
    },
  };
}

interface ButtonProps extends Pressable, Omit<ComponentProps<"button">, "ref"> {
  /** The spoken name and tooltip, where the content is shorter or is an icon. */
  label?: string;
}

export function Button({ control, off, subject, onPress, label, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      className="mpk-button"
      aria-label={label}
      title={rest.children ? undefined : label}
      {...usePress({ control, off, subject, onPress })}
      {...rest}
    />
  );
}
