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

/** For a screen or a dialog that needs a single word. */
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

/** Opens a screen and pushes the current one on the back stack, so that Escape leads back. */
export function pushScreen(screen: ScreenName, word = chosenWord()): void {
  const here = getState();
  const places = [...here.backStack, { screen: here.screen, word: here.word }];
  // The concordance has one list of lines, so opening a new one invalidates its earlier places on the stack.
  const isKept = (place: Place): boolean =>
    screen !== 'concordance' || !['concordance', 'reading'].includes(place.screen);
  navigate({ screen, word }, places.filter(isKept));
}

export function popScreen(): void {
  const { backStack, word } = getState();
  navigate(backStack.at(-1) ?? { screen: 'review', word }, backStack.slice(0, -1));
}

/** Stays on a screen that has a word list. The queue restarts too, so that all screens are about the same word. */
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
