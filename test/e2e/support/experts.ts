// Two experts' work on one small corpus.
import { Api } from '../../../src-main/api/api.ts';

export const GOLD = {
  'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב', 'הלכתי אל ‡ספר‡ השכונה'],
  'ספר/סַפָּר.txt': ['כל ‡ספר‡ גוזז'],
};

export async function workAs(expert, path, work) {
  const api = new Api('command line');
  await api.call('app.prefer', { expert });
  await api.call('corpus.open', { path });
  await work(api);
  await api.close();
}

export const judge = (reading, text) => async (api) => {
  const [{ id }] = await api.call('review.search', { text: 'השכונה', limit: 1 });
  await api.call('review.decide', { ids: [id], decision: { kind: 'choose', reading } });
  await api.call('review.note', { id, text });
};
