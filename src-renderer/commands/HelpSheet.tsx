import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { closeDialog } from '../app/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import { commands, namesIn } from './commands.ts';
import type { Chord } from './keys.ts';
import './help.css';

const SECTIONS = ['review', 'edit', 'view', 'file', 'help'] as const;

export function HelpSheet(): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('commands.help')} onClose={closeDialog} layout="wide">
      <p className="muted">{t('help.layouts')}</p>
      <div className="help" tabIndex={0} role="group" aria-label={t('commands.help')}>
        {SECTIONS.map((section) => (
          <section key={section}>
            <h3>{t(`sections.${section}`)}</h3>
            <dl>
              {section === 'review' && (
                <>
                  <Shortcut label={t('help.choose')} keys={['1–9']} />
                  <Shortcut label={t('help.other')} keys={['Digit0']} />
                </>
              )}
              {namesIn(section).map((name) => {
                const { keys } = commands[name];
                return keys && <Shortcut key={name} label={t(`commands.${name}`)} keys={keys} />;
              })}
            </dl>
          </section>
        ))}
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
