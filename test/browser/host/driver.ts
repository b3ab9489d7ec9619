// A host's own test, run in the page as under Storybook. It is bundled alone, so that no other page loads it.
import { userEvent } from "@testing-library/user-event";
import { drivePrompt, type DriverOptions, type PromptDriver } from "../../../src/testing/driver.ts";

declare global {
  interface Window {
    /** `onPress` hears of each element that the driver is about to click. */
    drive: (options?: DriverOptions, onPress?: (element: Element) => void) => PromptDriver;
  }
}

window.drive = (options, onPress) => {
  const user = userEvent.setup({ delay: null });
  function click(element: Element): Promise<void> {
    onPress?.(element);
    return user.click(element);
  }
  return drivePrompt({ click, keyboard: (keys) => user.keyboard(keys) }, options);
};
