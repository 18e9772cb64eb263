import type { MissingActs } from '../../src-main/api/types.ts';
import { runJob } from '../state/jobs.ts';
import { askAgain } from '../state/queries.ts';
import { notify, useApp } from '../state/store.ts';
import { call } from '../host/host.ts';
import { i18n, isolate, moment, t } from '../i18n/i18n.ts';
import { refresh } from '../state/queue.ts';
import { recountCollocations } from '../state/typical-collocations.ts';

const COUNT_TEXTS = {
  decisions: (count: number) => t('recovery.decisions', { count }),
  answers: (count: number) => t('recovery.answers', { count }),
  others: (count: number) => t('recovery.others', { count }),
};

export function describeActs(acts: MissingActs): string {
  const list = new Intl.ListFormat(i18n.language);
  const counts = (['decisions', 'answers', 'others'] as const)
    .filter((kind) => acts[kind] > 0)
    .map((kind) => COUNT_TEXTS[kind](acts[kind]));
  return t('recovery.acts', {
    counts: list.format(counts),
    people: list.format(acts.people.map(isolate)),
    when: moment(acts.to),
  });
}

export async function updateMissingActs(): Promise<void> {
  const { missing } = await call('journal.status', {});
  useApp.setState(({ app }) => ({ app: app && { ...app, missingActs: missing } }));
}

/** With `all`, also those that were left out. */
export async function recoverActs(all: boolean): Promise<void> {
  const { recovered, unmatched } = await runJob('journal.recover', { all });
  notify({
    text: recovered ? t('recovery.recovered', { acts: describeActs(recovered) }) : t('recovery.nothing'),
    details: unmatched > 0 ? [t('recovery.unmatched')] : [],
  });
  recountCollocations();
  await Promise.all([updateMissingActs(), refresh()]);
}

export async function leaveActsOut(): Promise<void> {
  await call('journal.leaveOut', {});
  notify({ text: t('recovery.leftOutHint') });
  await updateMissingActs();
  askAgain();
}
