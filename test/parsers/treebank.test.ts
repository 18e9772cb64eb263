import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TREEBANK } from '../../src-main/formats/treebank/format.ts';
import { readParserOutput } from '../../src-main/parsers/output.ts';
import { TreebankAligner } from '../../src-main/parsers/treebank/align-sentences.ts';
import { ParseInterpreter } from '../../src-main/parsers/treebank/interpreter.ts';
import { findWordObstacles } from '../../src-main/review/obstacles.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { scratchFile } from '../support/files.ts';
import { conllu, importOutput } from './support.ts';

const withId = (id, sentence) => `# sent_id = ${id}\n${conllu(sentence)}`;

describe('alignment', () => {
  /** For each of the treebank's sentences, the lemmas that each token gets. */
  function align(bank, output) {
    const passages = TREEBANK.read('bank.conllu', bank);
    const { found } = new TreebankAligner(passages).align(
      [...readParserOutput('out.conllu', output)],
      new Set(),
    );
    const nameToken = (morphemes) => morphemes?.map(({ lemma }) => lemma).join('+') ?? '?';
    return passages.map((_, at) => found.get(at)?.map(nameToken).join(' '));
  }

  test.each([
    ['other quotes', '" שלום "', '״ שלום ״', '״ שלום ״'],
    ['no multi-word tokens', 'בגן:ב+גן ירוק', 'ב גן ירוק', 'ב+גן ירוק'],
    ['a token cut at its marks', 'ב-50%:ב+-+50+% , לא', 'ב - 50 % , לא', 'ב+-+50+% , לא'],
    ['tokens made one', 'ב - 1990 נולד', 'ב-1990:ב+-+1990 נולד', 'ב - 1990 נולד'],
    ['tokens run together', 'בית - ספר חדש .', 'בית-ספר חדש .', '? ? ? חדש .'],
  ])('%s', (_, bank, output, expected) => expect(align(conllu(bank), conllu(output))).toEqual([expected]));

  test('sentences may be joined or split', () => {
    const [joined, split] = [conllu('ירד גשם . " קר "'), conllu('ירד גשם .', '" קר "')];
    expect(align(joined, split)).toEqual(['ירד גשם . " קר "']);
    expect(align(split, joined)).toEqual(['ירד גשם .', '" קר "']);
  });

  test('a sentence that was edited, or has no letters, is known by its id', () => {
    const bank = withId(1, 'הוא קרא ספר טוב .') + withId(2, '* *') + withId(3, 'היא ישנה');
    const output = withId(1, 'הוא קרא ספר תוב .') + withId(2, '* *') + withId(3, 'הם ערים');
    expect(align(bank, output)).toEqual(['הוא קרא ספר ? .', '* *', undefined]);
  });

  test('a repeated sentence goes by its id, or else by its neighbours', () => {
    const bank = ['פתיחה', 'תודה', 'אמצע', 'סוף', 'תודה'].map((text, id) => withId(id, text)).join('');
    expect(align(bank, withId(4, 'תודה/ב') + withId(1, 'תודה/א'))).toEqual([
      undefined,
      'א',
      undefined,
      undefined,
      'ב',
    ]);
    expect(align(bank, conllu('סוף', 'תודה/ב'))).toEqual([undefined, undefined, undefined, 'סוף', 'ב']);
  });

  test('any part of a treebank, in any order, finds its own places', async () => {
    const text = fc.array(fc.constantFrom('גן', 'בגן:ב+גן', 'עץ', ',', '.'), { minLength: 1, maxLength: 4 });
    const cases = fc
      .array(text, { minLength: 1, maxLength: 6 })
      .chain((texts) =>
        fc.tuple(fc.constant(texts), fc.shuffledSubarray([...texts.keys()], { minLength: 1 })),
      );
    await fc.assert(
      fc.property(cases, ([texts, chosen]) => {
        const write = (id) => withId(id, `${texts[id].join(' ')} סוף/${id} .`);
        const found = align([...texts.keys()].map(write).join(''), chosen.map(write).join(''));
        const expected = (id) => `${texts[id].join(' ').replaceAll('בגן:', '')} ${id} .`;
        expect(found).toEqual(texts.map((_, id) => (chosen.includes(id) ? expected(id) : undefined)));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('schemes', () => {
  const NOUNS = ['גן', 'עץ', 'ספר', 'בית', 'שיר', 'קיר'];
  /** `write` gives a token's spelling, its parse in the treebank and the parser's. */
  const forNouns = (write) => NOUNS.map(write);
  const toToken = ([spelling, gold, parsed]) => ({ spelling, gold, parsed, count: 1 });
  function interpret(usual, token, analyses = []) {
    return new ParseInterpreter([...usual, token].map(toToken)).interpret(toToken(token), analyses);
  }
  const IN = 'ב/ב/ADP/_';
  const IN_THE = 'ב/ב/ADP/Definite=Def|PronType=Art';
  const IN_PLUS_THE = `${IN} + ה_/ה/DET/PronType=Art`;
  const noun = (form, features = 'Gender=Masc') => `${form}/${form}/NOUN/${features}`;

  test('the unwritten article is one, as a word or as a feature', () => {
    const [bare, asFeature, asWord] = [IN, IN_THE, IN_PLUS_THE].map((prefix) => `${prefix} + ${noun('הר')}`);
    expect(interpret([], ['בהר', asFeature, asWord], [bare])).toEqual([asFeature]);
    expect(interpret([], ['בהר', bare, asWord])).toEqual([asFeature]);
    const usual = forNouns((form) => [
      `ב${form}`,
      `${IN_PLUS_THE} + ${noun(form)}`,
      `${IN_THE} + ${noun(form)}`,
    ]);
    expect(interpret(usual, ['בהר', bare, asFeature])).toEqual([asWord]);
  });

  test("a new parse with a suffix keeps the treebank's forms and features", () => {
    const own = (form, gender) => `${noun(form)} + ו/הוא/PRON/Gender=${gender}|Poss=Yes`;
    const other = (form, gender) =>
      `${form}_/${form}/NOUN/Definite=Def|Gender=Masc + _של_/של/ADP/_ + _הוא/הוא/PRON/Gender=${gender}`;
    const usual = forNouns((form) => [`${form}ו`, own(form, 'Masc'), other(form, 'Masc')]);
    expect(interpret(usual, ['סוסו', own('סוס', 'Masc'), other('סוס', 'Masc')])).toEqual([
      own('סוס', 'Masc'),
    ]);
    expect(interpret(usual, ['סוסו', own('סוס', 'Fem'), other('סוס', 'Masc')])).toEqual([own('סוס', 'Masc')]);
  });

  test('analyses that the parser cannot tell apart share its vote', () => {
    const construct = (form) => noun(form, 'Definite=Cons|Gender=Masc');
    const usual = forNouns((form) => [form, construct(form), `${form}/_/NOUN/Gender=Masc`]);
    const analyses = [noun('שר'), construct('שר'), 'שר/שר/VERB/Gender=Masc'];
    expect(interpret(usual, ['שר', analyses[1], 'שר/_/NOUN/Gender=Masc'], analyses)).toEqual([
      analyses[1],
      analyses[0],
    ]);
    expect(interpret(usual, ['שר', analyses[1], 'שר/_/VERB/Gender=Masc'], analyses)).toEqual([analyses[2]]);
  });

  test('a parser that cuts no prefixes votes by the main word', () => {
    const usual = forNouns((form) => [
      `ב${form}`,
      `${IN} + ${noun(form)}`,
      `ב${form}/${form}/NOUN/Gender=Masc`,
    ]);
    const token = ['בעיר', `${IN} + ${noun('עיר')}`, 'בעיר/עיר/NOUN/Gender=Fem'];
    expect(interpret(usual, token)).toEqual([`${IN} + ${noun('עיר', 'Gender=Fem')}`]);
  });

  test('a new tag leaves the lemma as the treebank writes it, and a new lemma is as the parser writes it', () => {
    expect(interpret([], ['דו"ח', 'דו"ח/דו״ח/PROPN/_', 'דו"ח/דו"ח/NOUN/_'])).toEqual(['דו"ח/דו״ח/NOUN/_']);
    expect(interpret([], ['שר', 'שר/שר/NOUN/_', 'שר/שִׁיר/VERB/_'])).toEqual(['שר/שִׁיר/VERB/_'.normalize()]);
  });

  test('in one scheme, the same difference in a few words is a dispute', () => {
    const usual = [...NOUNS, ...NOUNS].map((form) => [form, noun(form), noun(form)]);
    const odd = ['אח', 'הו', 'אוי'].map((form) => [form, noun(form), `${form}/${form}/INTJ/_`]);
    expect(interpret([...usual, ...odd.slice(1)], odd[0])).toEqual(['אח/אח/INTJ/_']);
  });

  test.each([
    [6, 'disputed', 'Sing'],
    [24, 'a convention', 'Dual'],
  ])('a value that only the treebank has, in %i tokens, is %s', (length, _, answer) => {
    const write = (number) => (form) => [form, noun(form, `Number=${number}`), noun(form, 'Number=Sing')];
    const forms = (count) => Array.from({ length: count }, (_, at) => NOUNS[at % NOUNS.length]);
    const [token, ...others] = forms(length).map(write('Dual'));
    expect(interpret([...forms(600).map(write('Sing')), ...others], token)).toEqual([
      noun('גן', `Number=${answer}`),
    ]);
  });
});

describe('import', () => {
  const SENTENCES = ['ילד/ילד/NOUN שר/שר/NOUN בגן:ב/ב/ADP+גן/גן/NOUN ././PUNCT', 'ירד/ירד/VERB גשם/גשם/NOUN'];
  const BANK = conllu(...SENTENCES);
  const OUTPUT = BANK.replace('שר\tNOUN', 'שר\tVERB');
  const listVotes = (workspace) =>
    workspace
      .views()
      .flatMap((view) =>
        view.votes.flatMap(({ source, answer }) =>
          source.kind === 'parser' ? workspace.nameOf(view, answer) : [],
        ),
      );
  const VOTES = ['ילד/ילד/NOUN/_', 'שר/שר/VERB/_', 'ב/ב/ADP/_ + גן/גן/NOUN/_', '././PUNCT/_'].sort();
  const withBank = () => DocumentWorkspace.withDocuments({ 'bank.conllu': conllu(SENTENCES[0]) });
  const yapRows = [
    '0 1 ילד ילד NN NN _ 1',
    '1 2 שר שר VB VB _ 2',
    '2 3 ב ב PREPOSITION PREPOSITION _ 3',
    '3 4 גן גן NN NN _ 3',
    '4 5 . _ yyDOT yyDOT _ 4',
  ];
  const dictaToken = (token, lex, pos, prefixes = []) => ({
    token,
    lex,
    morph: { pos, feats: {}, prefixes, suffix: false },
  });
  const dictaTokens = [
    dictaToken('ילד', 'ילד', 'NOUN'),
    dictaToken('שר', 'שר', 'VERB'),
    dictaToken('בגן', 'גן', 'NOUN', ['ADP']),
    dictaToken('.', '.', 'PUNCT'),
  ];

  test.each([
    ['bank.conllu', OUTPUT],
    ['yap.mapping', `${yapRows.join('\n').replaceAll(' ', '\t')}\n\n`],
    ['dicta.json', JSON.stringify([{ tokens: dictaTokens }])],
  ])('%s votes on every token, and its new parse is an analysis', async (name, content) => {
    const workspace = await withBank();
    await importOutput(workspace, content, { name });
    expect(listVotes(workspace).sort()).toEqual(VOTES);
    expect(workspace.words('שר')[0].risk).toBeGreaterThan(workspace.words('ילד')[0].risk);
    expect(await importOutput(workspace, content, { name })).toMatchObject({
      analyses: 0,
      votes: 0,
    });
  });

  test("a parser's other cut is known to be held back", async () => {
    const workspace = await withBank();
    await importOutput(workspace, conllu('ילד/ילד/NOUN שר/שר/NOUN בגן/בגן/PROPN ././PUNCT'));
    const names = workspace.corpus.inventory.listAnalyses('בגן').map(({ pointed }) => pointed);
    expect(findWordObstacles(workspace.corpus, workspace.words('בגן')[0].id, names)).toEqual([
      null,
      'segmentation',
    ]);
  });

  test('a damaged output is refused even if it comes first', async () => {
    const workspace = new DocumentWorkspace();
    await expect(importOutput(workspace, `${BANK}1\tגשם\n`)).rejects.toThrow(/line \d+: expected 10 columns/);
    expect(workspace.corpus.keptOutputs.list()).toEqual([]);
  });

  test('an output that comes first votes when its treebank comes', async () => {
    const workspace = new DocumentWorkspace();
    await importOutput(workspace, OUTPUT);
    await workspace.import(scratchFile('bank.conllu', conllu(SENTENCES[0])), { as: 'gold' });
    expect(listVotes(workspace).sort()).toEqual(VOTES);
  });

  test.each([
    [conllu('תודה', 'מחר יהיה חם מאוד'), /line 5: this is the output for another text.*"מחר יהיה/],
    [BANK.replace(/\t[A-Z]+\t/g, '\t_\t'), /no parts of speech/],
  ])('an output that cannot vote is refused', async (content, cause) => {
    const workspace = await DocumentWorkspace.withDocuments({ 'bank.conllu': BANK + conllu('תודה') });
    await expect(importOutput(workspace, content)).rejects.toThrow(cause);
    expect(listVotes(workspace)).toEqual([]);
  });
});
