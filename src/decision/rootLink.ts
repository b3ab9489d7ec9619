// The hook has no element of its own. A `PromptRoot` tells it, through this object, what the player sees and presses.

type PressCheck = (event: Event | undefined) => boolean | undefined;

export interface RootLink {
  /** Whether the player can see the prompt. With no root, as on a canvas, only a hidden tab counts as unseen. */
  isSeen: () => boolean;
  /** Whether a press was meant for this prompt. */
  mayAnswer: (event: Event | undefined) => boolean;
  /** From now on a root answers both questions. Where it gives no answer on a press, only a second press is dropped. */
  connect: (isSeen: () => boolean, mayAnswer: PressCheck) => void;
}

/** The second click of a double click, or a key that is held down, was meant for the prompt before this one. */
export function isSecondPress(event: object | undefined): boolean {
  const { type, detail = 0, repeat } = (event ?? {}) as Partial<MouseEvent & KeyboardEvent>;
  return Boolean(repeat) || (type === "click" && detail > 1);
}

export function createRootLink(): RootLink {
  let isRootSeen = (): boolean => true;
  let mayAnswerInRoot: PressCheck | undefined;
  return {
    isSeen: () => globalThis.document?.visibilityState !== "hidden" && isRootSeen(),
    mayAnswer: (event) => mayAnswerInRoot?.(event) ?? !isSecondPress(event),
    connect(isSeen, mayAnswer) {
      isRootSeen = isSeen;
      mayAnswerInRoot = mayAnswer;
    },
  };
}
