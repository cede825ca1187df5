import { on } from 'svelte/events';

/** Copies with `execCommand`, the only way on plain http or in a frame without clipboard permission. */
function copyByCommand(text: string): boolean {
  const stopListening = on(document, 'copy', (event) => {
    event.clipboardData!.setData('text/plain', text);
    event.preventDefault();
  });
  const copied = document.execCommand('copy');
  stopListening();
  return copied;
}

/** Whether the browser allowed it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}
