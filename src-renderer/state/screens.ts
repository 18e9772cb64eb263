interface Screen {
  /** The list of words stands beside it. */
  isByWord?: true;
  /** The arrows walk its figures and buttons. */
  isGrid?: true;
  /** Nothing that could show a label opens from it. */
  isBlind?: true;
  /** It shows in a corpus that has no words yet. */
  needsNoWords?: true;
  /** The tab that it belongs under, if it has none of its own. */
  tab?: 'review' | 'concordance' | 'stopping' | 'guide';
}

const table = {
  review: { isByWord: true },
  family: { isByWord: true, tab: 'review' },
  overview: { isGrid: true },
  concordance: { isByWord: true },
  reading: { isByWord: true, tab: 'concordance' },
  errors: { isByWord: true, isGrid: true },
  stopping: { isByWord: true, isGrid: true },
  blind: { isBlind: true, tab: 'stopping' },

  guide: { isByWord: true, isGrid: true },
  words: { isGrid: true, needsNoWords: true, tab: 'guide' },
  gather: { isByWord: true, tab: 'guide' },
  ratio: { isByWord: true, isGrid: true, tab: 'guide' },
  mine: { isByWord: true, tab: 'guide' },
  caps: { isByWord: true, isGrid: true, tab: 'guide' },
  batches: { isByWord: true, tab: 'guide' },
  tagging: { isBlind: true, tab: 'guide' },
  publish: { isByWord: true, tab: 'guide' },

  taggers: { isByWord: true, isGrid: true },
  inventory: { isByWord: true, isGrid: true },
  history: { isGrid: true },
  models: { isGrid: true, needsNoWords: true },
  parses: { isGrid: true },
  evaluation: { isGrid: true },
  predict: {},
  imports: { isGrid: true, needsNoWords: true },
  copies: { needsNoWords: true },
  backups: { isGrid: true, needsNoWords: true },
} satisfies Record<string, Screen>;

export type ScreenName = keyof typeof table;
export const SCREENS: Record<ScreenName, Screen> = table;

export function screensThat(trait: keyof Screen): ScreenName[] {
  return (Object.keys(table) as ScreenName[]).filter((name) => SCREENS[name][trait]);
}
