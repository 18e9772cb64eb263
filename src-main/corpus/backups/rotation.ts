// Grandfather-father-son rotation. A backup with the only copy of an act is always kept, and one with the only copy of
// an import is kept within the budget.
import { memoize } from '../../util/memoize.ts';
import type { Backup } from './backups.ts';
import type { WorkIds } from './contents.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** The newest backup of each of the last `count` periods that have any is kept. */
const GENERATIONS = [
  { span: HOUR_MS, count: 4 },
  { span: DAY_MS, count: 7 },
  { span: 7 * DAY_MS, count: 4 },
];
const KEEP_PER_REASON = 3;

/**
 * The backups that may be deleted. Takes them newest first. A corpus's newest is kept, and so is any whose contents are
 * unknown.
 */
export function findSurplus(
  backups: readonly Backup[],
  budgetBytes: number,
  readWork: (backup: Backup) => WorkIds | null,
): Backup[] {
  const readable = backups.filter(({ reason }) => reason !== 'damaged');
  const byCorpus = [...Map.groupBy(readable, ({ corpus }) => corpus).values()];
  const scheduled = new Set(byCorpus.flatMap(selectBySchedule));
  const newest = new Set(byCorpus.flatMap((own) => own.slice(0, 1)));
  const isRedundant = createRedundancyTest(readWork);

  let bytes = [...newest].reduce((sum, backup) => sum + backup.bytes, 0);
  const kept = [...newest];
  const surplus: Backup[] = [];
  for (const backup of readable.filter((each) => !newest.has(each))) {
    const fits = bytes + backup.bytes <= budgetBytes;
    const others = kept.filter(({ corpus }) => corpus === backup.corpus);
    const isScheduled = fits && scheduled.has(backup);
    if (!isScheduled && isRedundant(backup, others, fits ? ['acts', 'imports'] : ['acts'])) {
      surplus.push(backup);
    } else {
      kept.push(backup);
      bytes += backup.bytes;
    }
  }
  return surplus;
}

function selectBySchedule(backups: readonly Backup[]): Backup[] {
  const generations = GENERATIONS.flatMap(({ span, count }) =>
    [...Map.groupBy(backups, ({ at }) => Math.floor(Date.parse(at) / span)).values()]
      .slice(0, count)
      .flatMap((period) => period.slice(0, 1)),
  );
  const byReason = [...Map.groupBy(backups, ({ reason }) => reason).values()];
  const requested = backups.filter(({ reason }) => reason === 'manual');
  return [...generations, ...requested, ...byReason.flatMap((group) => group.slice(0, KEEP_PER_REASON))];
}

/** The test says whether `others` hold all of a backup's work. It reads each file once, and only if need be. */
function createRedundancyTest(
  readWork: (backup: Backup) => WorkIds | null,
): (backup: Backup, others: readonly Backup[], parts: (keyof WorkIds)[]) => boolean {
  const readOnce = memoize(readWork);
  const loadIds = (backup: Backup, parts: (keyof WorkIds)[]): string[] | null => {
    const work = readOnce(backup);
    return work && parts.flatMap((part) => work[part]);
  };
  return (backup, others, parts) => {
    const ids = loadIds(backup, parts);
    const unique = new Set(ids);
    for (const other of others)
      if (unique.size > 0) loadIds(other, parts)?.forEach((id) => unique.delete(id));
    return ids !== null && unique.size === 0;
  };
}
