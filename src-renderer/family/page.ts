// A family's page: marking its lines, and applying the visible ones as one act.
import type { Change, Family, OccurrenceView, Reading } from '../../src-main/api/types.ts';
import { useLines } from '../concordance/store.ts';
import { prepareCall } from '../host/host.ts';
import { plural, say } from '../i18n/say.ts';
import { countTowardsRefit } from '../state/models.ts';
import { refresh } from '../state/queue.ts';
import { idsOf, isResolved, useReview } from '../state/review.ts';
import { dismissPassingNotice, notify, notifyOfError, useApp } from '../state/store.ts';
import { clearUndoStack } from '../state/undo-stack.ts';
import { byUnit, describeDecided } from '../state/wording.ts';
import { submitWrite } from '../state/writes.ts';
import { dismiss, saveDismissals } from './dismissals.ts';
import { offerAfter, refreshFamily, searchOnRequest, withdrawFamilyOffer } from './offers.ts';
import {
  isChanged,
  isFamily,
  LINE_KEYS,
  useFamily,
  type FamilyPage,
  type Outcome,
  type PageLine,
} from './store.ts';

/** Debounces the key, so that a double press does not apply the next page unread. */
const LEAST_READING_MS = 400;

const { getState, setState } = useFamily;

let turnedAt = -Infinity;
/** The page applied last, so that an undo can reopen it with its marks. */
let lastApplied: { page: FamilyPage; ids: string[] } | null = null;

/** A page never scrolls, so keys act only on the visible lines. */
export function listVisibleLines(page = getState().page, room = useLines.getState().pageSize): PageLine[] {
  return page?.lines.slice(0, Math.min(room, LINE_KEYS.length)) ?? [];
}

function showPage(page: FamilyPage): void {
  withdrawFamilyOffer();
  dismissPassingNotice();
  useReview.setState({ isExcluding: false });
  setState({ page });
  useApp.setState({ screen: 'family', word: useReview.getState().scope.homograph });
  refreshFamily();
}

function openFamily(isAskedFor: boolean): void {
  const { offer } = getState();
  if (!offer) return;
  const { reading, label } = offer;
  const lines = offer.lines.map(({ occurrence, isProposed }) => ({
    occurrence,
    isProposed,
    outcome: isProposed ? reading : label,
  }));
  showPage({ subject: offer, reading, lines, passed: 0, isAskedFor, cursor: null });
}

/** Opens the offered family. Without one it only searches, since a page must not open by itself later. */
export function openOrSearch(): void {
  if (getState().offer) openFamily(true);
  else
    searchOnRequest().then(
      () =>
        getState().offer ??
        notify({
          text: byUnit(
            say`Your latest decisions implicate no other sentences.`,
            say`Your latest decisions implicate no other words.`,
          ),
        }),
      notifyOfError,
    );
}

/** Called after a decision: opens a family that is sure enough to precede the queue's next sentence. */
export function openFamilyIfDue(): void {
  if (getState().offer?.opensAutomatically) openFamily(false);
}

export function openUnlisted(): void {
  const { unlisted } = getState();
  if (!unlisted) return;
  const marked = (occurrences: OccurrenceView[], outcome: Outcome): PageLine[] =>
    occurrences.map((occurrence) => ({ occurrence, isProposed: outcome === 'new', outcome }));
  const lines = [...marked(unlisted.alike, 'new'), ...marked(unlisted.unlike, 'other')];
  setState({ unlisted: null });
  showPage({ subject: unlisted, reading: 'new', lines, passed: 0, isAskedFor: false, cursor: null });
}

export function closePage(): void {
  if (useApp.getState().screen !== 'family') return;
  turnedAt = -Infinity;
  useApp.setState({ screen: 'review' });
  setState({ page: null });
}

export function dismissPage(): void {
  const { page } = getState();
  if (page) dismiss(page.subject);
  // Otherwise the following family would open at the very next key.
  withdrawFamilyOffer();
  closePage();
}

function update(changes: (page: FamilyPage) => Partial<FamilyPage>): void {
  dismissPassingNotice();
  setState(({ page }) => ({ page: page && { ...page, ...changes(page) } }));
}

export function pickLine(index: number): void {
  update(() => ({ cursor: Math.max(0, Math.min(index, listVisibleLines().length - 1)) }));
}

export function pickedIndex(): number | null {
  const cursor = getState().page?.cursor ?? null;
  return cursor !== null && cursor < listVisibleLines().length ? cursor : null;
}

export function setOutcome(index: number | null, outcome: Outcome): void {
  const line = index === null ? undefined : listVisibleLines()[index];
  if (index === null || !line) return;
  update(({ lines }) => ({ cursor: index, lines: lines.with(index, { ...line, outcome }) }));
}

/** Spares a line that would change, and changes one that would stay. */
export function toggleLine(index: number | null): void {
  const { page } = getState();
  const line = index === null ? undefined : page?.lines[index];
  if (page && line) setOutcome(index, isChanged(line) ? line.occurrence.label : page.reading);
}

/** Spares every line in sight, or changes them all if they are all spared. */
export function toggleAll(): void {
  const shown = listVisibleLines();
  const spares = shown.some(isChanged);
  update(({ lines, reading }) => ({
    lines: lines.map((line) =>
      shown.includes(line) ? { ...line, outcome: spares ? line.occurrence.label : reading } : line,
    ),
  }));
}

/** The family that follows this one's last page. An unsure pattern has every line marked, so it waits for M. */
export function nextFamily({ page, offer } = getState()): Family | null {
  return offer && (offer.opensAutomatically || (page?.isAskedFor && !offer.pattern)) ? offer : null;
}

/** The rest of a family follows, unless most of what this page proposed was wrong. */
function turnPage(page: FamilyPage, shown: PageLine[], rest: PageLine[]): void {
  const { subject, passed, isAskedFor } = page;
  const proposed = shown.filter(({ isProposed }) => isProposed);
  const wasMostlyRight = proposed.filter(isChanged).length >= proposed.length / 2;
  saveDismissals({
    names: !wasMostlyRight && isFamily(subject) && subject.pattern ? [subject.name] : [],
    ids: shown.filter(({ outcome }) => outcome === null).map(({ occurrence }) => occurrence.id),
  });
  turnedAt = Date.now();
  if (wasMostlyRight && rest.some((line) => isFamily(subject) || line.isProposed))
    setState({ page: { ...page, lines: rest, passed: passed + shown.length, cursor: null } });
  else if (nextFamily()) openFamily(isAskedFor);
  else closePage();
}

/** A spared line is confirmed: it has been read, and the learner needs to hear that it is right. */
export function applyPage(): void {
  const { page } = getState();
  if (!page || Date.now() - turnedAt < LEAST_READING_MS) return;
  const shown = listVisibleLines();
  const readings = shown.flatMap((line) => {
    const { occurrence, outcome } = line;
    const isNewDecision =
      outcome !== null && outcome !== 'new' && (isChanged(line) || !isResolved(occurrence));
    return isNewDecision ? [{ id: occurrence.id, reading: outcome, shown: occurrence.label }] : [];
  });
  const ids = idsOf(readings);
  if (readings.length > 0) {
    lastApplied = { page, ids };
    clearUndoStack();
    // The decided lines leave the queue before the write is answered, so that the next key cannot meet one.
    useReview.setState(({ loaded, cursor }) => ({
      loaded: loaded.filter(({ id }, index) => index < cursor || !ids.includes(id)),
    }));
    submitWrite({
      send: prepareCall('review.decideEach', { readings }),
      onSaved: (change) => {
        notifyOfDecidedElsewhere(readings.length - (change?.occurrences.length ?? 0));
        afterApplying(change);
      },
    });
  }
  turnPage(page, shown, page.lines.slice(shown.length));
  const corrected = shown.filter(isChanged).length;
  if (readings.length > 0)
    notifyInQueue(
      say`${corrected} corrected and ${readings.length - corrected} confirmed. One undo takes them back.`,
    );
}

function notifyOfDecidedElsewhere(count: number): void {
  const text = plural(
    count,
    say`One line was decided elsewhere while the page was open, and keeps that decision.`,
    say`${count} lines were decided elsewhere while the page was open, and keep those decisions.`,
  );
  if (count > 0) notify({ text, isError: true });
}

/** Notifies only on the review screen: on a page, a notice could cover a line that is about to be applied. */
function notifyInQueue(text: string): void {
  if (useApp.getState().screen !== 'family') notify({ text });
}

function afterApplying(change: Change | null): void {
  countTowardsRefit(change?.occurrences ?? []);
  void refresh();
  offerAfter(change?.occurrences ?? []);
}

/** Turns the page once the new analysis has been added and chosen for the marked lines among `shown`. */
export function followNewAnalysis(shown: PageLine[], reading: Reading, change: Change): void {
  const { page } = getState();
  if (!page) return;
  const named = (outcome: Outcome): Outcome => (outcome === 'new' ? reading : outcome);
  const rest = page.lines.slice(shown.length).map((line) => ({ ...line, outcome: named(line.outcome) }));
  lastApplied = { page, ids: idsOf(change.occurrences) };
  turnPage({ ...page, reading }, shown, rest);
  notifyInQueue(describeDecided(change.occurrences.length));
  afterApplying(change);
}

/** Reopens the page applied last if the undone occurrences were its own, and returns whether it did. */
export function reopenPage(undone: readonly OccurrenceView[]): boolean {
  const latest = lastApplied;
  if (latest?.ids.length !== undone.length || !undone.every(({ id }) => latest.ids.includes(id)))
    return false;
  showPage(latest.page);
  return true;
}

/** On such a page a line can only join the new analysis or stay, since adding it is a single act. */
export const isAddingAnalysis = (): boolean => getState().page?.reading === 'new';
