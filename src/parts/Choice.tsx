import type { ComponentProps, ReactNode, RefCallback } from "react";
import { useView } from "./context.ts";

interface ChoiceProps extends Pick<ComponentProps<"input">, "name" | "checked"> {
  type: "radio" | "checkbox";
  control: string;
  off: boolean;
  inputRef?: RefCallback<HTMLElement> | undefined;
  onChoose: (checked: boolean) => void;
  children: string;
}

/** A radio button or a checkbox, which the second click of a double click on something else does not change. */
export function Choice({ control, off, inputRef, onChoose, children, ...rest }: ChoiceProps): ReactNode {
  const { clicks } = useView().inputs;
  return (
    <label
      className="mpk-choice"
      onClickCapture={(click) => clicks.counts(click, control) || click.preventDefault()}
    >
      <input
        {...rest}
        ref={inputRef}
        data-control={control}
        aria-disabled={off || undefined}
        onChange={({ target, nativeEvent }) => nativeEvent.defaultPrevented || onChoose(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
