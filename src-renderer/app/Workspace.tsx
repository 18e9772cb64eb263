import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BlindScreen } from '../audit/BlindScreen.tsx';
import { StoppingScreen } from '../audit/StoppingScreen.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { ConcordanceScreen } from '../concordance/ConcordanceScreen.tsx';
import { ReadingScreen } from '../concordance/ReadingScreen.tsx';
import { ErrorsScreen } from '../errors/ErrorsScreen.tsx';
import { EvaluationScreen } from '../evaluation/EvaluationScreen.tsx';
import { FamilyScreen } from '../family/FamilyScreen.tsx';
import { GuideScreen } from '../guide/GuideScreen.tsx';
import { HistoryScreen } from '../history/HistoryScreen.tsx';
import { InventoryScreen } from '../inventory/InventoryScreen.tsx';
import { GatherScreen } from '../mining/GatherScreen.tsx';
import { MineScreen } from '../mining/MineScreen.tsx';
import { RatioScreen } from '../mining/RatioScreen.tsx';
import { WordsScreen } from '../mining/WordsScreen.tsx';
import { ModelsScreen } from '../models/ModelsScreen.tsx';
import { OverviewScreen } from '../overview/OverviewScreen.tsx';
import { ParsesScreen } from '../parsers/ParsesScreen.tsx';
import { PredictScreen } from '../predict/PredictScreen.tsx';
import { BatchesScreen } from '../tagging/BatchesScreen.tsx';
import { CapsScreen } from '../publishing/CapsScreen.tsx';
import { PublishScreen } from '../publishing/PublishScreen.tsx';
import { TaggingScreen } from '../tagging/TaggingScreen.tsx';
import { RecoveryBanner } from '../recovery/RecoveryBanner.tsx';
import { Margin } from './Margin.tsx';
import { ReviewScreen } from '../review/ReviewScreen.tsx';
import { TaggersScreen } from '../taggers/TaggersScreen.tsx';
import { BackupsScreen } from '../backups/BackupsScreen.tsx';
import { CopiesScreen } from '../replication/CopiesScreen.tsx';
import { ImportsScreen } from '../replication/ImportsScreen.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { StatusBar } from './StatusBar.tsx';
import { SCREENS, type ScreenName } from '../state/screens.ts';
import { homographsOf, useApp } from '../state/store.ts';
import { TopBar } from './TopBar.tsx';

const CONTENTS: Record<ScreenName, () => ReactNode> = {
  review: ReviewScreen,
  family: FamilyScreen,
  overview: OverviewScreen,
  concordance: ConcordanceScreen,
  reading: ReadingScreen,
  errors: ErrorsScreen,
  taggers: TaggersScreen,
  stopping: StoppingScreen,
  blind: BlindScreen,
  inventory: InventoryScreen,
  history: HistoryScreen,
  models: ModelsScreen,
  guide: GuideScreen,
  words: WordsScreen,
  gather: GatherScreen,
  ratio: RatioScreen,
  mine: MineScreen,
  caps: CapsScreen,
  batches: BatchesScreen,
  tagging: TaggingScreen,
  publish: PublishScreen,
  parses: ParsesScreen,
  evaluation: EvaluationScreen,
  predict: PredictScreen,
  imports: ImportsScreen,
  copies: CopiesScreen,
  backups: BackupsScreen,
};

export function Workspace(): ReactNode {
  const screen = useApp((state) => state.screen);
  const isEmpty = useApp((state) => homographsOf(state).length === 0) && !SCREENS[screen].needsNoWords;
  const Screen = isEmpty ? EmptyCorpus : CONTENTS[screen];
  return (
    <div className="workspace">
      <TopBar />
      <RecoveryBanner />
      <div className="screen" data-screen={screen}>
        {!isEmpty && SCREENS[screen].isByWord && <Margin />}
        <Screen />
      </div>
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
        <CommandButton command="words" />
      </EmptyState>
    </main>
  );
}
