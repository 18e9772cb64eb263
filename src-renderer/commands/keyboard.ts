import { commandFor, isAvailable, isBlocked } from './commands.ts';
import { chordOf } from './keys.ts';

function onKeyDown(event: KeyboardEvent): void {
  const chord = chordOf(event);
  const command = commandFor(chord);
  if (!command) return;
  const focused = event.target instanceof HTMLElement ? event.target : null;
  // Saving the page is never what Ctrl+S means here, and a held Enter must not press button after button.
  if (chord === 'Mod+KeyS' || (chord === 'Enter' && event.repeat)) event.preventDefault();
  if (isBlocked()) return;
  if (focused?.matches('input:not([type=radio]), textarea')) {
    if (chord === 'Escape') focused.blur();
    return;
  }
  // A click never focuses a button, so this one was reached with the keys, and these are meant for it.
  if (['Enter', 'Space'].includes(chord) && focused?.matches('button')) return;
  if (!isAvailable(command)) return;
  event.preventDefault();
  if (event.repeat && !command.repeats) return;
  if (command.section === 'review' && focused?.matches('button')) focused.blur();
  command.run();
}

/** Listens before any dialog does, or the Enter that closes one would go on to confirm a label. */
export function bindKeyboard(): () => void {
  window.addEventListener('keydown', onKeyDown, { capture: true });
  return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
}
