import type { ReactNode } from 'react';
import { SECTION_TITLES, takesDecisions } from '../commands/command.ts';
import { keysOf, listSection } from '../commands/commands.ts';
import type { Chord } from '../commands/keys.ts';
import { say } from '../i18n/say.ts';
import { SCREENS, COMMANDS } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import './shortcuts.css';

const SECTIONS = ['review', 'edit', 'file', 'view', 'help'] as const;

export function ShortcutsDialog(): ReactNode {
  const screen = useApp((state) => state.screen);
  return (
    <Dialog title={say`Keys`} layout="wide">
      <p className="muted">{say`Keys go by their position, so they work on a Hebrew layout too.`}</p>
      <div className="shortcuts" tabIndex={0} role="group" aria-label={say`Keys`}>
        {SECTIONS.map((section) => {
          const shortcuts = [
            ...(section === 'review' && screen === 'family'
              ? [{ label: say`Spare or change the line with that letter`, keys: ['Q–P', 'A–H'] }]
              : []),
            ...(section === 'review' &&
            (takesDecisions(SCREENS[screen]) || screen === 'family' || SCREENS[screen].isBlind)
              ? [
                  { label: say`Choose that analysis`, keys: ['1–9'] },
                  { label: say`A reading that is not listed`, keys: ['Digit0'] },
                ]
              : []),
            ...listSection(section).map((name) => ({
              label: COMMANDS[name].title(),
              keys: keysOf(name),
            })),
          ].filter(({ keys }) => keys.length > 0);
          return (
            shortcuts.length > 0 && (
              <section key={section}>
                <h3>{section === 'review' ? say`On this screen` : SECTION_TITLES[section]()}</h3>
                <dl>
                  {shortcuts.map((shortcut) => (
                    <Shortcut key={shortcut.label} {...shortcut} />
                  ))}
                </dl>
              </section>
            )
          );
        })}
      </div>
    </Dialog>
  );
}

function Shortcut({ label, keys }: { label: string; keys: Chord[] }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {keys.map((chord) => (
          <Key key={chord} chord={chord} />
        ))}
      </dd>
    </div>
  );
}
