import type { ComponentProps, ReactNode, RefCallback, SyntheticEvent } from "react";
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
  // The click that a label passes on to its input may not say that it is a second one.
  function guardLabel(click: SyntheticEvent<Element, MouseEvent>): void {
    if (!(click.target as Element).matches("input") && !clicks.counts(click.nativeEvent, control))
      click.preventDefault();
  }
  return (
    <label className="mpk-choice" onClickCapture={guardLabel}>
      <input
        {...rest}
        ref={inputRef}
        data-control={control}
        aria-disabled={off || undefined}
        onChange={({ target, nativeEvent }) =>
          clicks.counts(nativeEvent as MouseEvent, control) && onChoose(target.checked)
        }
      />
      <span>{children}</span>
    </label>
  );
}
