// The host remembers a blind reading, so that a window that starts during one shows no label.
import type { BlindMode, Overview } from '../../src-main/api/types.ts';
import { loadAudit } from '../audit/blind.ts';
import { call, setBlindMode } from '../host/host.ts';
import { loadTagging, useTagging } from '../tagging/tagger-mode.ts';
import { notifyOfError, type Place } from '../state/store.ts';

type Start = Place & { cameFrom: Place[] };

/** Loads the reading that is under way, if any, and says where the window starts. */
export async function resumeBlindMode(mode: BlindMode | null, overview: Overview | null): Promise<Start> {
  useTagging.setState(useTagging.getInitialState());
  if (mode?.kind === 'tagging' && overview?.homographs.some(({ form }) => form === mode.homograph)) {
    const { homograph: word, tagger } = mode;
    loadTagging(word, tagger, { isBatch: false, sentences: [] });
    // If this fails, the expert can still leave the mode.
    await call('tagging.open', { homograph: word, tagger }).then(
      (view) => loadTagging(word, tagger, view),
      notifyOfError,
    );
    return { screen: 'tagging', word, cameFrom: [{ screen: 'batches', word }] };
  }
  if (mode?.kind === 'audit') {
    // A restored backup may lack the audit.
    const audit = await call('audit.view', { audit: mode.audit }).catch(() => null);
    if (audit?.stage === 'blind') {
      loadAudit(audit);
      return {
        screen: 'blind',
        word: audit.homograph,
        cameFrom: [{ screen: 'stopping', word: audit.homograph }],
      };
    }
  }
  if (mode) await setBlindMode(null);
  return { screen: 'review', word: null, cameFrom: [] };
}
