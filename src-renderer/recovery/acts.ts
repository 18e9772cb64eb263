import type { MissingActs } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { formatDateTime, getLanguage } from '../i18n/locale.ts';
import { isolate, plural, say, verbatim } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { invalidateQueries } from '../state/queries.ts';
import { refresh } from '../state/queue.ts';
import { notify, useApp } from '../state/store.ts';
import { recountCollocations } from '../state/typical-collocations.ts';

export function describeActs(acts: MissingActs): string {
  const { decisions, answers, others } = acts;
  const list = new Intl.ListFormat(getLanguage());
  const counts = [
    decisions > 0 && plural(decisions, say`1 decision`, say`${decisions} decisions`),
    answers > 0 && plural(answers, say`1 answer`, say`${answers} answers`),
    others > 0 && plural(others, say`1 other act`, say`${others} other acts`),
  ].filter((count) => count !== false);
  const people = verbatim(list.format(acts.people.map(isolate)));
  return say`${verbatim(list.format(counts))}, by ${people}, up to ${formatDateTime(acts.to)}`;
}

export async function updateMissingActs(): Promise<void> {
  const { missing } = await call('journal.status', {});
  useApp.setState(({ app }) => ({ app: app && { ...app, missingActs: missing } }));
}

/** With `all`, also recovers the acts that the expert chose to leave out. */
export async function recoverActs(all: boolean): Promise<void> {
  const { recovered, unmatched } = await runJob('journal.recover', { all });
  notify({
    text: recovered
      ? say`Brought back ${verbatim(describeActs(recovered))}.`
      : say`Nothing was brought back.`,
    details:
      unmatched > 0
        ? [
            say`An audit is left out, since the corpus lacks its sentences. Import them, and bring it back from Backups.`,
          ]
        : [],
  });
  recountCollocations();
  await Promise.all([updateMissingActs(), refresh()]);
}

export async function leaveActsOut(): Promise<void> {
  await call('journal.leaveOut', {});
  notify({ text: say`Left out. It can still be brought back, from Backups.` });
  await updateMissingActs();
  invalidateQueries();
}
