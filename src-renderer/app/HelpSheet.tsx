import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SECTION_TITLES, takesDecisions } from '../commands/command.ts';
import { keysOf, listSection } from '../commands/commands.ts';
import type { Chord } from '../commands/keys.ts';
import { SCREENS } from '../state/registry.ts';
import { closeDialog, useApp } from '../state/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import './help.css';

const SECTIONS = ['review', 'edit', 'file', 'view', 'help'] as const;

export function HelpSheet(): ReactNode {
  const { t } = useTranslation();
  const screen = useApp((state) => state.screen);
  return (
    <Dialog title={t('commands.help')} onClose={closeDialog} layout="wide">
      <p className="muted">{t('help.layouts')}</p>
      <div className="help" tabIndex={0} role="group" aria-label={t('commands.help')}>
        {SECTIONS.map((section) => {
          const shortcuts = [
            ...(section === 'review' && screen === 'family'
              ? [{ label: t('family.lineKeys'), keys: ['Q–P', 'A–H'] }]
              : []),
            ...(section === 'review' &&
            (takesDecisions(SCREENS[screen]) || screen === 'family' || SCREENS[screen].isBlind)
              ? [
                  { label: t('help.choose'), keys: ['1–9'] },
                  { label: t('help.other'), keys: ['Digit0'] },
                ]
              : []),
            ...listSection(section).map((name) => ({
              label: t(`commands.${name}`),
              keys: keysOf(name),
            })),
          ].filter(({ keys }) => keys.length > 0);
          return (
            shortcuts.length > 0 && (
              <section key={section}>
                <h3>{section === 'review' ? t('help.thisScreen') : SECTION_TITLES[section]()}</h3>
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
