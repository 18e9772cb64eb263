import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { endAuditModeOnLeaving } from '../audit/blind.ts';
import { bindKeyboard } from '../commands/keyboard.ts';
import { bindMenu } from '../commands/menu.ts';
import { DropTarget } from '../files/DropTarget.tsx';
import { useLanguage } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { openCorpus } from '../start/open.ts';
import { StartScreen } from '../start/StartScreen.tsx';
import { startLearning } from '../state/learning.ts';
import { queryClient } from '../state/queries.ts';
import { hasUnsavedWrites, useReview } from '../state/review.ts';
import { useApp } from '../state/store.ts';
import { pingOnFocus } from './browser-tabs.ts';
import { Dialogs } from './Dialogs.tsx';
import { NoticeBar } from './NoticeBar.tsx';
import { Workspace } from './Workspace.tsx';
import './areas.ts';
import './app.css';

function warnOfUnsavedWrites(event: BeforeUnloadEvent): void {
  if (hasUnsavedWrites(useReview.getState())) event.preventDefault();
}

export function App(): ReactNode {
  // Every text is said while rendering, so this one subscription redraws them all.
  const language = useLanguage();
  const corpusName = useApp(({ overview }) => overview?.name);
  const hasAnswered = useApp(({ app }) => app !== null);

  useEffect(bindKeyboard, []);
  useEffect(startLearning, []);
  useEffect(pingOnFocus, []);
  useEffect(endAuditModeOnLeaving, []);
  useEffect(() => window.magiah && bindMenu(window.magiah), []);
  useEffect(() => window.magiah?.onOpenFile((path) => void openCorpus(path)), []);
  useEffect(() => {
    window.addEventListener('beforeunload', warnOfUnsavedWrites);
    return () => window.removeEventListener('beforeunload', warnOfUnsavedWrites);
  }, []);
  useEffect(() => {
    document.title = [corpusName, say`Magiah`].filter(Boolean).join(' – ');
  }, [corpusName, language]);

  return (
    <QueryClientProvider client={queryClient}>
      <I18nProvider locale={language}>
        {corpusName === undefined ? hasAnswered && <StartScreen /> : <Workspace />}
        <NoticeBar />
        <Dialogs />
        <DropTarget />
      </I18nProvider>
    </QueryClientProvider>
  );
}
