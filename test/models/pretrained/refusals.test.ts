import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { installModel } from '../../../src-main/models/pretrained/index.ts';
import { UserError } from '../../../src-main/util/errors.ts';
import { userPath } from '../../../src-main/util/paths.ts';
import { readTree, writeTree } from '../../support/files.ts';
import { editJson, editTensors, ignore, mockHub, tinyModel, WEIGHTS } from './support.ts';

const { files } = tinyModel('unigram');
const { [WEIGHTS]: weights, ...withoutWeights } = files;
const { 'tokenizer.json': tokenizer, ...withoutTokenizer } = files;
const { model } = JSON.parse(tokenizer);
const QUERY = 'roberta.encoder.layer.1.attention.self.query.weight';

const withConfig = (changes) => ({ ...files, 'config.json': editJson(files['config.json'], changes) });
const withTokenizer = (changes) => ({ ...files, 'tokenizer.json': editJson(tokenizer, changes) });
const withTensors = (edit) => ({ ...files, [WEIGHTS]: editTensors(weights, edit) });
const withVocabulary = (pieces) => ({
  ...withoutTokenizer,
  'config.json': editJson(files['config.json'], { vocab_size: 30_000 }),
  'vocab.txt': ['[UNK]', '[CLS]', '[SEP]', '.', ',', '?', ...pieces].join('\n'),
});
const letters = [...'אבגדהוזחטיכךלמםנןסעפףצץקרשת'].flatMap((letter) => [letter, `##${letter}`]);
const english = Array.from({ length: 25_000 }, (_, n) => `word${n}`);

async function expectRefusal(options, cause) {
  const error = await installModel('makers/tiny', options, ignore).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(/^makers\/tiny cannot be installed: /);
  expect(error.message).toMatch(cause);
  expect(readTree(userPath('data'))).toEqual({});
}

test.each([
  ['no config.json', { [WEIGHTS]: weights }, 'it has no config.json'],
  ['a damaged config.json', { ...files, 'config.json': '{"model_type":' }, 'config.json is damaged'],
  ['a size that is no number', withConfig({ hidden_size: 'wide' }), 'no valid "hidden_size"'],
  ['another architecture', withConfig({ model_type: 'gpt2' }), 'its architecture is "gpt2"'],
  ['a decoder', withConfig({ is_decoder: true }), 'a decoder'],
  ['relative positions', withConfig({ position_embedding_type: 'relative_key' }), 'relative_key'],
  ['another activation', withConfig({ hidden_act: 'geglu' }), 'hidden_act is geglu'],
  ['only pickled weights', { ...withoutWeights, 'pytorch_model.bin': 'x' }, 'are in pytorch_model.bin'],
  [
    'a lost shard',
    { ...withoutWeights, 'model.safetensors.index.json': '{"weight_map":{"a":"../b"}}' },
    'it has no ../b',
  ],
  ['no tokenizer', { ...withoutTokenizer, 'sentencepiece.bpe.model': 'x' }, 'no tokenizer.json'],
  ['an unknown kind of tokenizer', withTokenizer({ normalizer: { type: 'New' } }), /cannot be run.*New/],
  ['a tokenizer with no frame', withTokenizer({ post_processor: null }), 'one mark before'],
  ['a tokenizer with no Hebrew', withVocabulary(['word']), 'does not know Hebrew: 100%'],
  ['English words and Hebrew letters', withVocabulary([...letters, ...english]), 'letter by letter'],
  [
    'a larger tokenizer',
    withConfig({ vocab_size: 99 }),
    /another model's: it has \d+ pieces, and the model 99/,
  ],
  [
    'pieces of two words',
    withTokenizer({
      pre_tokenizer: { type: 'Metaspace' },
      model: { ...model, vocab: model.vocab.with(-1, ['ה▁ה', 0]) },
    }),
    'span several words',
  ],
])('%s is refused before the weights are downloaded', async (_name, published, cause) => {
  const hub = await mockHub(published);
  await expectRefusal({}, cause);
  expect(hub.requests.map(([name]) => name)).not.toContain(WEIGHTS);
});

const noise = randomNormal.source(randomLcg(1))(0, 0.02);
const untrain = (tensors) => {
  for (const [name, values] of Object.entries(tensors))
    values.set(values.map(() => (name.endsWith('LayerNorm.weight') ? 1 : noise())));
};
const shuffled = [...model.vocab.slice(0, 5), ...model.vocab.slice(5).toReversed()];

test.each([
  [
    'an LFS pointer',
    { ...files, [WEIGHTS]: 'version https://git-lfs.github.com/spec/v1\n' },
    'Git LFS pointer',
  ],
  ['a truncated file', { ...files, [WEIGHTS]: weights.subarray(0, -9) }, /cut short: it has \d+ of its/],
  ['an empty file', { ...files, [WEIGHTS]: '' }, 'model.safetensors is damaged'],
  ['a lost tensor', withTensors((_, header) => delete header[QUERY]), `lack ${QUERY}`],
  ['weights of another size', withConfig({ intermediate_size: 8 }), 'is 32×16, not 8×16'],
  ['whole numbers', withTensors((_, header) => (header[QUERY].dtype = 'I8')), 'stored as I8'],
  ['NaN', withTensors((tensors) => (tensors[QUERY][3] = NaN)), `${QUERY} holds NaN`],
  ['an overflow', withTensors((tensors) => tensors[QUERY].fill(3e38)), 'vectors hold NaN'],
  ['random weights', withTensors(untrain), 'gives nonsense on the sample'],
  [
    'zeros',
    withTensors((tensors) => Object.values(tensors).forEach((values) => values.fill(0))),
    'gives nonsense',
  ],
  ["another model's tokenizer", withTokenizer({ model: { ...model, vocab: shuffled } }), 'gives nonsense'],
])('%s is refused, from a folder or from the hub, and nothing is left', async (_name, published, cause) => {
  const from = writeTree(published);
  const before = readTree(from);
  await expectRefusal({ from }, cause);
  expect(readTree(from)).toEqual(before);
  await mockHub(published);
  await expectRefusal({}, cause);
});

test('a gated or missing model is refused with no download', async () => {
  const hub = await mockHub(files);
  await expect(installModel('nobody/tiny', {}, ignore)).rejects.toThrow(
    'no public model nobody/tiny (it answered 401)',
  );
  await expect(installModel('makers/tiny', { revision: 'v9' }, ignore)).rejects.toThrow(
    'no public model makers/tiny@v9',
  );
  hub.info = { sha: '../x' };
  await expect(installModel('makers/tiny', {}, ignore)).rejects.toThrow(
    'does not answer as a model hub does',
  );
  hub.info = { gated: 'manual' };
  await expectRefusal({}, 'it is gated');
  expect(hub.requests).toEqual([]);
});
