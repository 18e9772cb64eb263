// The concordance's pages and counts on the two corpora that commands.ts has left in the folder.
//
//   node bench/scale/concordance.ts FOLDER
import { Api } from '../../src-main/api/api.ts';
import type { Filter, Sort } from '../../src-main/corpus/search/concordance.ts';
import { report, round } from '../accuracy/measures.ts';
import { median } from '../speed/support.ts';
import { parseSizes } from './sizes.ts';

const ROUNDS = 5;
/** As many as the window asks for. */
const PAGE = 50;

/** The words are from common to rare. */
const FILTERS = {
  none: {},
  של: { text: 'של' },
  היה: { text: 'היה' },
  ירושלים: { text: 'ירושלים' },
  'ראש הממשלה': { text: 'ראש הממשלה' },
  צפת: { text: 'צפת' },
  'no match': { text: 'קקקק' },
  'after של': { neighbour: { side: 'before', word: 'של' } },
  'before *ים': { neighbour: { side: 'after', word: '*ים' } },
  disputed: { states: ['disputed'] },
  noted: { states: ['noted'] },
  'A against the label': { votes: [{ source: 'A', answer: 'against' }] },
} satisfies Record<string, Filter>;
type Asked = (typeof FILTERS)[keyof typeof FILTERS] & { homograph?: string | undefined };

const page = (sort: Sort, offset: number) => (api: Api, filter: Asked) =>
  api.call('concordance.page', { filter, sort, offset, limit: PAGE });
const REQUESTS: Record<string, (api: Api, filter: Asked) => Promise<unknown>> = {
  'by risk': page('risk', 0),
  'page 5': page('risk', 4 * PAGE),
  'word before': page('before', 0),
  arrival: page('arrival', 0),
  count: (api, filter) => api.call('concordance.count', { filter }),
};

const apis: Api[] = [];
let homograph: string | undefined;
for (const size of parseSizes(process.argv[2])) {
  const api = new Api('command line');
  const { homographs } = await api.call('corpus.open', { path: size.path('corpus.magiah') });
  homograph ??= homographs[0]?.form;
  apis.push(api);
}

/** The two take turns, so that a busy moment slows both. The first round warms the caches. */
async function compare(call: (api: Api) => Promise<unknown>): Promise<string> {
  const times = apis.map((): number[] => []);
  for (let n = 0; n <= ROUNDS; n++) {
    for (const [side, api] of apis.entries()) {
      const usage = process.cpuUsage();
      await call(api);
      const { user, system } = process.cpuUsage(usage);
      if (n > 0) times[side]?.push((user + system) / 1e3);
    }
  }
  const [few = NaN, many = NaN] = times.map(median);
  return `${round(few, 1)} → ${round(many, 1)} (${round(many / few, 1)})`;
}

for (const [title, scope] of Object.entries({ 'All homographs': {}, 'One homograph': { homograph } })) {
  const rows: Record<string, Record<string, string>> = {};
  for (const [name, filter] of Object.entries(FILTERS))
    for (const [request, call] of Object.entries(REQUESTS))
      (rows[name] ??= {})[request] = await compare((api) => call(api, { ...filter, ...scope }));
  report(`${title}: CPU milliseconds at 150,000 → 1,500,000 (ratio), median of ${ROUNDS}`, rows);
}
for (const api of apis) await api.close();
