import { Command, Download, RefreshCw, Search, Sparkles, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CommandButton } from '../commands/CommandButton.tsx';
import { ModelsScreen } from '../models/ModelsScreen.tsx';
import { ReviewScreen } from '../review/ReviewScreen.tsx';
import { StatisticsScreen } from '../statistics/StatisticsScreen.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { StatusBar } from './StatusBar.tsx';
import { homographsOf, useApp, type ScreenName } from './store.ts';

/** Each screen has a tab, and a command of the same name. */
const SCREENS: Record<ScreenName, () => ReactNode> = {
  review: ReviewScreen,
  statistics: StatisticsScreen,
  models: ModelsScreen,
};

export function Workspace(): ReactNode {
  const { t } = useTranslation();
  const name = useApp(({ overview }) => overview?.name);
  const screen = useApp((state) => state.screen);
  const isEmpty = useApp((state) => homographsOf(state).length === 0);
  const Screen = isEmpty ? EmptyCorpus : SCREENS[screen];
  return (
    <div className="workspace">
      <header className="top-bar">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <nav aria-label={t('app.screens')}>
          {(Object.keys(SCREENS) as ScreenName[]).map((tab) => (
            <CommandButton
              key={tab}
              command={tab}
              look="bare"
              className="tab"
              aria-current={tab === screen}
            />
          ))}
        </nav>
        <div className="tools">
          <CommandButton command="search" look="quiet" icon={Search} />
          <CommandButton command="import" look="quiet" icon={Download} />
          <CommandButton command="check" look="quiet" icon={Sparkles}>
            {t('models.check')}
          </CommandButton>
          <CommandButton command="export" look="quiet" icon={Upload} />
          <CommandButton command="sync" look="quiet" icon={RefreshCw}>
            {t('sync.apply')}
          </CommandButton>
          <CommandButton command="palette" look="quiet" icon={Command} />
        </div>
      </header>
      <Screen />
      <StatusBar />
    </div>
  );
}

function EmptyCorpus(): ReactNode {
  const { t } = useTranslation();
  return (
    <main className="centred">
      <EmptyState icon={Download} title={t('app.empty.title')} text={t('app.empty.text')}>
        <CommandButton command="import" look="primary" showsKey />
      </EmptyState>
    </main>
  );
}
