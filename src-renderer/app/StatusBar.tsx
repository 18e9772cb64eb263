import { Check, Ellipsis, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural, say } from '../i18n/say.ts';
import { progressOf } from '../state/progress.ts';
import { SCREENS } from '../state/registry.ts';
import { useReview } from '../state/review.ts';
import { useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { useTagging } from '../tagging/tagger-mode.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';

const SAVE_STATES = {
  saved: { Icon: Check, getText: () => say`Saved` },
  saving: { Icon: Ellipsis, getText: () => say`Saving` },
  failed: { Icon: TriangleAlert, getText: () => say`Not saved` },
};

export function StatusBar(): ReactNode {
  const expert = useApp(({ app }) => app?.preferences.expert);
  const isBlind = useApp(({ screen }) => SCREENS[screen].isBlind === true);
  const tagger = useTagging((state) => state.tagger);
  return (
    <footer className="status-bar">
      <SaveState />
      {!isBlind && <Conflicts />}
      {!isBlind && <Unsynced />}
      <div className="grow">
        <JobProgress />
      </div>
      <CommandButton command="settings" look="quiet">
        <bdi>{tagger ?? expert ?? say`Settings`}</bdi>
      </CommandButton>
      <CommandButton command="help" look="quiet" showsKey />
    </footer>
  );
}

function SaveState(): ReactNode {
  const state = useReview(({ failure, pending }) => {
    if (failure) return 'failed';
    return pending.length > 0 ? 'saving' : 'saved';
  });
  const { Icon, getText } = SAVE_STATES[state];
  return (
    <span className="save-state" data-save-state={state}>
      <Icon />
      {getText()}
    </span>
  );
}

function Conflicts(): ReactNode {
  const count = useApp((state) => progressOf(state, null).conflicts);
  if (count === 0) return null;
  return (
    <CommandButton command="conflicted" look="quiet" className="conflicts">
      <TriangleAlert /> {plural(count, say`1 conflict waits for you`, say`${count} conflicts wait for you`)}
    </CommandButton>
  );
}

function Unsynced(): ReactNode {
  const count = useApp((state) => progressOf(state, null).unsynced);
  const hasFolder = useApp(({ overview }) => overview?.goldFolders.length !== 0);
  const hasConflicts = useApp((state) => progressOf(state, null).conflicts > 0);
  if (count === 0 && hasConflicts) return null;
  const calm = hasFolder
    ? say`No changes waiting for gold`
    : byUnit(say`No gold folder yet`, say`No gold files to sync with yet`);
  return (
    <CommandButton command="sync" look="quiet" className={count > 0 ? 'unsynced' : ''} showsKey={count > 0}>
      {count > 0 ? plural(count, say`1 change not yet in gold`, say`${count} changes not yet in gold`) : calm}
    </CommandButton>
  );
}
