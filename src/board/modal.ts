/** Opens a modal dialog, and returns what closes it. jsdom has the `open` attribute, but neither method. */
export function showModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal?.();
  dialog.open = true;
  return () => {
    dialog.close?.();
    dialog.open = false;
  };
}
