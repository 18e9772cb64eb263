import { events } from './events.ts';
import { openWord, refresh, restartQueue } from './queue.ts';
import { SCREENS, type Place, type ScreenName } from './registry.ts';
import { currentOccurrence, useReview } from './review.ts';
import { homographsOf, useApp } from './store.ts';

const { getState, setState } = useApp;

/** The word that the screen is about, or null for all of them. */
export function chosenWord(): string | null {
  const { screen, word } = getState();
  return screen === 'review' ? useReview.getState().scope.homograph : word;
}

/** For what can only be about one word. */
export function chosenOrFirstWord(): string | null {
  return (
    chosenWord() ??
    currentOccurrence(useReview.getState())?.homograph ??
    homographsOf(getState())[0]?.form ??
    null
  );
}

function navigate(place: Place, backStack: Place[]): void {
  const isReturn = place.screen === 'review' && getState().screen !== 'review';
  useReview.setState({ isExcluding: false });
  setState({ ...place, backStack });
  if (isReturn) void refresh();
  else if (place.screen !== 'review') events.emit('reviewLeft');
}

export function showScreen(screen: ScreenName, word = chosenWord()): void {
  navigate({ screen, word }, []);
}

/** Follows a link, so that Escape leads back. */
export function pushScreen(screen: ScreenName, word = chosenWord()): void {
  const { backStack, ...here } = getState();
  const trail = [...backStack, { screen: here.screen, word: here.word }];
  // There is one list of lines, so a new one leaves nothing to go back to where the old one was.
  const isLost = (place: Place): boolean =>
    screen === 'concordance' && ['concordance', 'reading'].includes(place.screen);
  navigate(
    { screen, word },
    trail.filter((place) => !isLost(place)),
  );
}

export function popScreen(): void {
  const { backStack, word } = getState();
  navigate(backStack.at(-1) ?? { screen: 'review', word }, backStack.slice(0, -1));
}

/** Stays on the screen where that makes sense. The queue follows, so that it is one word everywhere. */
export function chooseWord(word: string | null): void {
  const { screen } = getState();
  if (screen === 'review' || screen === 'family' || !SCREENS[screen].hasWordList) {
    openWord(word);
    return;
  }
  setState({ word });
  restartQueue({ homograph: word, filter: 'disputed' });
  events.emit('wordChosen', word);
}

export function stepWord(steps: number): void {
  const words = [null, ...homographsOf(getState()).map(({ form }) => form)];
  const word = words[words.indexOf(chosenWord()) + steps];
  if (word !== undefined) chooseWord(word);
}
