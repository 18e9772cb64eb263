import { BookOpen, FilePlus, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { getLanguage } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { savePreferences } from '../state/preferences.ts';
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
  const recent = useApp(({ app }) => app?.recent) ?? [];
  const isOpening = useApp((state) => state.isOpening);
  const latest = recent.find(({ exists }) => exists);
  const other = OTHER_LANGUAGE[getLanguage()];
  return (
    <main className="start" aria-busy={isOpening}>
      <header>
        <h1 className="hebrew" lang="he">
          מַגִּיהַּ
        </h1>
        <p>{say`Magiah turns noisy homograph labels into gold.`}</p>
      </header>

      <div className="start-ways">
        <CommandButton command="sample" look="bare" icon={BookOpen} autoFocus={!latest}>
          {say`Try the sample`}
          <small>{say`Make a first correction in a minute. Model-labelled, with simulated taggers.`}</small>
        </CommandButton>
        <CommandButton command="create" look="bare" icon={FilePlus}>
          {say`New corpus`}
          <small>{say`Start from a gold folder, pointed text, a treebank or your taggers’ sheets.`}</small>
        </CommandButton>
        <CommandButton command="open" look="bare" icon={FolderOpen}>
          {say`Open a corpus`}
          <small>{say`Go on with a corpus file from where you stopped.`}</small>
        </CommandButton>
      </div>

      {recent.length > 0 && (
        <section className="start-recent">
          <h2>{say`Recent`}</h2>
          {recent.map(({ path, name, exists }) => (
            <Button
              key={path}
              look="bare"
              autoFocus={path === latest?.path}
              onClick={() => void openCorpus(path)}
            >
              <bdi className="hebrew">{name}</bdi>
              <Path path={path} />
              {!exists && <small>{say`not found`}</small>}
            </Button>
          ))}
        </section>
      )}

      <footer>
        <p role="status">
          {isOpening ? say`Opening…` : say`Or drop a corpus, a gold folder or sheets anywhere here.`}
        </p>
        <Button
          look="quiet"
          lang={other.language}
          onClick={() => savePreferences({ language: other.language })}
        >
          {other.name}
        </Button>
        <CommandButton command="restore" look="quiet" />
        <CommandButton command="settings" look="quiet" />
        <CommandButton command="help" look="quiet" showsKey />
      </footer>
    </main>
  );
}
