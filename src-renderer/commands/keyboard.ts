import { recordKeyPress } from '../host/key-timing.ts';
import { findCommand, isAvailable, isBlocked } from './commands.ts';
import { toChord } from './keys.ts';

function onKeyDown(event: KeyboardEvent): void {
  const chord = toChord(event);
  const focused = event.target instanceof HTMLElement ? event.target : null;
  // A held Enter must not press button after button, nor answer the question that its first press raised.
  if (chord === 'Enter' && event.repeat && !focused?.matches('textarea')) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const command = findCommand(chord);
  if (!command) return;
  // Saving the page is never what Ctrl+S means here.
  if (chord === 'Mod+KeyS') event.preventDefault();
  if (isBlocked()) return;
  if (focused?.matches('input:not([type=radio]), textarea')) {
    if (chord === 'Escape') focused.blur();
    return;
  }
  // A click never focuses a button, so a focused one was reached with Tab and should get Enter and Space.
  if (['Enter', 'Space'].includes(chord) && focused?.matches('button')) return;
  if (!isAvailable(command)) return;
  event.preventDefault();
  if (event.repeat && !command.repeats) return;
  if (command.section === 'review' && focused?.matches('button')) focused.blur();
  recordKeyPress();
  command.run();
}

/** Listens before any dialog does, or the Enter that closes one would go on to confirm a label. */
export function bindKeyboard(): () => void {
  window.addEventListener('keydown', onKeyDown, { capture: true });
  return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
}
