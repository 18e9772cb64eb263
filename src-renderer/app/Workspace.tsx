import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { RecoveryBanner } from '../recovery/RecoveryBanner.tsx';
import { SCREENS } from '../state/registry.ts';
import { homographsOf, useApp } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Sidebar } from './Sidebar.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';

export function Workspace(): ReactNode {
  const screen = useApp((state) => state.screen);
  const isEmpty = useApp((state) => homographsOf(state).length === 0) && !SCREENS[screen].needsNoWords;
  const Screen = isEmpty ? EmptyCorpus : SCREENS[screen].component;
  return (
    <div className="workspace">
      <TopBar />
      <RecoveryBanner />
      <div className="screen" data-screen={screen}>
        {!isEmpty && SCREENS[screen].hasWordList && <Sidebar />}
        <Screen />
      </div>
      <StatusBar />
    </div>
  );
}

function EmptyCorpus(): ReactNode {
  return (
    <main className="centred">
      <EmptyState
        icon={Download}
        title={say`This corpus is empty`}
        text={say`Import a gold folder or your taggers’ sheets, or drop them on this window. Or build a new set from raw text.`}
      >
        <CommandButton command="import" look="primary" showsKey />
        <CommandButton command="words" />
      </EmptyState>
    </main>
  );
}
