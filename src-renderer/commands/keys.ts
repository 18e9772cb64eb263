/** Modifiers and a physical key, as in `Mod+Shift+KeyZ`. Mod is Ctrl or Cmd. */
export type Chord = string;

const IS_MAC = navigator.userAgent.includes('Mac');
const MIRRORED: Record<string, string> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };
const NUMBER_PAD: Record<string, string> = {
  NumpadEnter: 'Enter',
  NumpadDivide: 'Slash',
  NumpadAdd: 'Equal',
  NumpadSubtract: 'Minus',
};

/** Uses the key's position, so that neither a Hebrew layout nor Caps Lock changes a shortcut. */
export function toChord(event: KeyboardEvent): Chord {
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'Mod',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  const key = NUMBER_PAD[event.code] ?? event.code.replace(/^Numpad(?=\d)/, 'Digit');
  return [...modifiers.filter(Boolean), mirrorArrow(key)].join('+');
}

/** In a right-to-left window, forward is to the left. */
function mirrorArrow(key: string): string {
  return (document.documentElement.dir === 'rtl' ? MIRRORED[key] : undefined) ?? key;
}

const PUNCTUATION = {
  Slash: '/',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Escape: 'Esc',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
};

function spell(chord: Chord, names: Record<string, string>): string[] {
  return chord.split('+').map((key) => names[mirrorArrow(key)] ?? key.replace(/^(Key|Digit)/, ''));
}

/** The chord as it is printed on the keys. */
export function keyLabel(chord: Chord): string {
  if (chord === 'Shift+Slash') return '?';
  const arrows = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
  const modifiers = IS_MAC ? { Mod: '⌘', Shift: '⇧' } : { Mod: 'Ctrl', Shift: 'Shift' };
  return spell(chord, { ...PUNCTUATION, ...arrows, ...modifiers }).join(IS_MAC ? '' : '+');
}

/** The chord in Electron's notation. */
export function acceleratorOf(chord: Chord): string {
  return spell(chord, { ...PUNCTUATION, Mod: 'CmdOrCtrl' }).join('+');
}
