import type { ReactNode } from 'react';
import { SECTION_TITLES, takesDecisions } from '../commands/command.ts';
import { keysOf, listSection } from '../commands/commands.ts';
import type { Chord } from '../commands/keys.ts';
import { say } from '../i18n/say.ts';
import { COMMANDS, SCREENS, type Command, type ScreenName } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import './shortcuts.css';

const SECTIONS = ['review', 'edit', 'file', 'view', 'help'] as const;

/** The screen's hidden commands, which are listed by their ranges of keys. */
function listKeyRanges(screen: ScreenName): { label: string; keys: Chord[] }[] {
  const digits = [
    { label: say`Choose that analysis`, keys: ['1–9'] },
    { label: say`A reading that is not listed`, keys: ['Digit0'] },
  ];
  if (screen === 'family')
    return [{ label: say`Spare or change the line with that letter`, keys: ['Q–P', 'A–H'] }, ...digits];
  return takesDecisions(SCREENS[screen]) || SCREENS[screen].isBlind ? digits : [];
}

export function ShortcutsDialog(): ReactNode {
  return (
    <Dialog title={say`Keys`} layout="wide">
      <p className="muted">{say`Keys go by their position, so they work on a Hebrew layout too.`}</p>
      <div className="shortcuts" tabIndex={0} role="group" aria-label={say`Keys`}>
        {SECTIONS.map((section) => (
          <Section key={section} section={section} />
        ))}
      </div>
    </Dialog>
  );
}

function Section({ section }: { section: Command['section'] }): ReactNode {
  const screen = useApp((state) => state.screen);
  const shortcuts = [
    ...(section === 'review' ? listKeyRanges(screen) : []),
    ...listSection(section).map((name) => ({ label: COMMANDS[name].title(), keys: keysOf(name) })),
  ].filter(({ keys }) => keys.length > 0);
  if (shortcuts.length === 0) return null;
  return (
    <section>
      <h3>{section === 'review' ? say`On this screen` : SECTION_TITLES[section]()}</h3>
      <dl>
        {shortcuts.map(({ label, keys }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {keys.map((chord) => (
                <Key key={chord} chord={chord} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
