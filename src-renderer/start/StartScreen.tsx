import { BookOpen, FilePlus, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { prefer } from '../state/preferences.ts';
import { useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Path } from '../ui/Path.tsx';
import { openCorpus } from './open.ts';
import './start.css';

const OTHER_LANGUAGE = {
  en: { language: 'he', name: 'עברית' },
  he: { language: 'en', name: 'English' },
} as const;

export function StartScreen(): ReactNode {
  const { t, i18n } = useTranslation();
  const recent = useApp(({ app }) => app?.recent) ?? [];
  const isOpening = useApp((state) => state.isOpening);
  const latest = recent.find(({ exists }) => exists);
  const other = OTHER_LANGUAGE[i18n.language === 'he' ? 'he' : 'en'];
  return (
    <main className="start" aria-busy={isOpening}>
      <header>
        <h1 className="hebrew" lang="he">
          מַגִּיהַּ
        </h1>
        <p>{t('start.tagline')}</p>
      </header>

      <div className="start-ways">
        <CommandButton command="sample" look="bare" icon={BookOpen} autoFocus={!latest}>
          {t('start.sample')}
          <small>{t('start.sampleHint')}</small>
        </CommandButton>
        <CommandButton command="create" look="bare" icon={FilePlus}>
          {t('commands.create')}
          <small>{t('start.createHint')}</small>
        </CommandButton>
        <CommandButton command="open" look="bare" icon={FolderOpen}>
          {t('commands.open')}
          <small>{t('start.openHint')}</small>
        </CommandButton>
      </div>

      {recent.length > 0 && (
        <section className="start-recent">
          <h2>{t('start.recent')}</h2>
          {recent.map(({ path, name, exists }) => (
            <Button
              key={path}
              look="bare"
              autoFocus={path === latest?.path}
              onClick={() => void openCorpus(path)}
            >
              <bdi className="hebrew">{name}</bdi>
              <Path path={path} />
              {!exists && <small>{t('start.missing')}</small>}
            </Button>
          ))}
        </section>
      )}

      <footer>
        <p role="status">{t(isOpening ? 'start.opening' : 'start.drop')}</p>
        <Button look="quiet" lang={other.language} onClick={() => prefer({ language: other.language })}>
          {other.name}
        </Button>
        <CommandButton command="restore" look="quiet" />
        <CommandButton command="settings" look="quiet" />
        <CommandButton command="help" look="quiet" showsKey />
      </footer>
    </main>
  );
}
