import { followWord } from '../concordance/lines.ts';
import { withdrawOffers } from '../family/offers.ts';
import { openWord, refresh, restart } from './queue.ts';
import { currentOf, useReview } from './review.ts';
import { SCREENS, type ScreenName } from './screens.ts';
import { homographsOf, useApp, type Place } from './store.ts';

const { getState, setState } = useApp;

/** The word that the screen is about, or null for all of them. */
export function chosenWord(): string | null {
  const { screen, word } = getState();
  return screen === 'review' ? useReview.getState().scope.homograph : word;
}

/** For what can only be about one word. */
export function someWord(): string | null {
  return (
    chosenWord() ?? currentOf(useReview.getState())?.homograph ?? homographsOf(getState())[0]?.form ?? null
  );
}

function arrive(place: Place, cameFrom: Place[]): void {
  const isReturn = place.screen === 'review' && getState().screen !== 'review';
  useReview.setState({ isExcluding: false });
  setState({ ...place, cameFrom });
  if (isReturn) void refresh();
  else if (place.screen !== 'review') withdrawOffers();
}

export function showScreen(screen: ScreenName, word = chosenWord()): void {
  arrive({ screen, word }, []);
}

/** Follows a link, so that Escape leads back. */
export function descend(screen: ScreenName, word = chosenWord()): void {
  const { cameFrom, ...here } = getState();
  const trail = [...cameFrom, { screen: here.screen, word: here.word }];
  // There is one list of lines, so a new one leaves nothing to go back to where the old one was.
  const isLost = (place: Place): boolean =>
    screen === 'concordance' && ['concordance', 'reading'].includes(place.screen);
  arrive(
    { screen, word },
    trail.filter((place) => !isLost(place)),
  );
}

export function ascend(): void {
  const { cameFrom, word } = getState();
  arrive(cameFrom.at(-1) ?? { screen: 'review', word }, cameFrom.slice(0, -1));
}

/** Stays on the screen where that makes sense. The queue follows, so that it is one word everywhere. */
export function chooseWord(word: string | null): void {
  const { screen } = getState();
  if (screen === 'review' || screen === 'family' || !SCREENS[screen].isByWord) {
    openWord(word);
    return;
  }
  setState({ word });
  restart({ homograph: word, filter: 'disputed' });
  if (screen === 'concordance' || screen === 'reading') followWord(word);
}

export function stepWord(steps: number): void {
  const words = [null, ...homographsOf(getState()).map(({ form }) => form)];
  const word = words[words.indexOf(chosenWord()) + steps];
  if (word !== undefined) chooseWord(word);
}
