import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readTexts } from '../../../src-main/formats/raw-text/read.ts';
import { countWords } from '../../../src-main/mining/text-scan/count-words.ts';
import { scratchFile } from '../../support/files.ts';
import { quietly } from '../../support/workspace.ts';
import { commonSentences, scanFor } from '../support.ts';

const linesIn = async (name, content) => (await scanFor('אפשר', [scratchFile(name, content)])).lines.sort();

const PAGE = `<!DOCTYPE html>
<html><head><title>אפשר בכותרת</title><style>.אפשר { color: red }</style></head>
<body><nav><a href="/אפשר">אפשר בתפריט</a></nav>
<!-- אפשר בהערה -->
<h1>כותרת</h1><p title="אפשר בתכונה">אי <b>אפ</b>שר
  לומר &quot;לא&quot;&nbsp;לך<p>החוק <a href="x">אפשר</a> זאת<br>שורה אחרת
<script>let אפשר = "<p>אפשר בקוד</p>";</script>`;

test.each([
  ['page.html', PAGE],
  ['page.txt', PAGE],
  ['page.htm.gz', gzipSync(iconv.encode(PAGE, 'windows-1255'))],
])('%s gives the text that a reader sees', async (name, content) => {
  expect((await linesIn(name, content)).map((line) => line.replace(/\s/g, ' '))).toEqual([
    'אי ‡אפשר‡ לומר "לא" לך',
    'החוק ‡אפשר‡ זאת',
  ]);
});

test('a page of many chunks gives the sentences that plain text does', async () => {
  const sentences = commonSentences(6000);
  const page = sentences.map((sentence) => `<p class="x">${sentence}</p>`).join('');
  expect(await linesIn('page.html', page)).toEqual(await linesIn('text.txt', sentences.join('\n')));
});

const row = (id, form, misc = '_') => [id, form, 'לֶמָה', 'X', '_', '_', '_', '_', '_', misc].join('\t');
const TREEBANK = [
  ...['# sent_id = 1', '# text = החוק אפשר זאת', row('1-2', 'החוק'), row(1, 'ה'), row(2, 'חוק')],
  ...[row(3, 'אפשר'), row(4, 'זאת'), '', '# sent_id = 2', row('1-2', 'ואפשר'), row(1, 'ו'), row(2, 'אפשר')],
  ...[row(3, 'שאי'), row('3.1', 'ריק'), row(4, 'אפשר', 'SpaceAfter=No'), row(5, '.')],
];

test.each([
  ['bank.conllu', '\n'],
  ['bank.txt', '\r\n'],
])('%s gives its sentences, and none of its morphemes or lemmas', async (name, ending) => {
  const content = TREEBANK.join(ending);
  expect(await linesIn(name, content)).toEqual(['החוק ‡אפשר‡ זאת', 'ואפשר שאי ‡אפשר‡.']);
  const { counts } = await countWords([scratchFile(name, content)], quietly);
  expect(Object.fromEntries(counts)).toEqual({ החוק: 1, אפשר: 2, זאת: 1, ואפשר: 1, שאי: 1 });
});

const SHEET = 'id,משפט,תיוג\r\n1,"הוא אמר, ""אי אפשר"" והלך",אֶפְשָׁר\r\n2,החוק ‡אפשר‡ זאת,לא אפשר לדעת\r\n';

test.each([
  ['rows.csv', `\uFEFF${SHEET}`],
  ['rows.CSV', iconv.encode(SHEET, 'windows-1255')],
  ['rows.tsv', 'url\ttext\n/אפשר\tהוא אמר, "אי אפשר" והלך\nריק\n\tהחוק אפשר זאת'],
  ['column.csv', 'sentence\nהוא אמר, "אי אפשר" והלך\nהחוק אפשר זאת\n'],
  ['last.csv', 'id,text\n1,הוא אמר, "אי אפשר" והלך\n2,החוק אפשר זאת,,\n'],
  ['last.csv', 'id, text\n1, הוא אמר, "אי אפשר" והלך\n2, החוק אפשר זאת\n'],
  ['topics.csv', 'context;sentence\nמה אפשר;הוא אמר, "אי אפשר" והלך\nחוק;החוק אפשר זאת\n'],
  ['articles.csv', 'Content,topic\n"הוא אמר, ""אי אפשר"" והלך",משפט\nהחוק אפשר זאת,חוק\n'],
  ['unicode.tsv', iconv.encode('text\nהוא אמר, "אי אפשר" והלך\nהחוק אפשר זאת', 'utf-16', { addBOM: true })],
  ['damaged.csv', Buffer.concat([Buffer.from(`${SHEET}3,`), Buffer.from([0xd7, 0x2c, 0x0a])])],
])('%s gives its sentence column alone', async (name, content) => {
  expect(await linesIn(name, content)).toEqual(['הוא אמר, "אי ‡אפשר‡" והלך', 'החוק ‡אפשר‡ זאת']);
});

test.each(['csv', 'tsv'])('a large %s file reports its progress through the file, seldom', async (kind) => {
  const sentences = commonSentences(6000);
  const rows = [['text', 'html'], ...sentences.map((sentence) => [`"${sentence}"`, 'x'.repeat(200)])];
  const sheet = rows.map((cells) => cells.join(kind === 'csv' ? ',' : '\t')).join('\n');
  expect(await linesIn(`rows.${kind}`, sheet)).toEqual(await linesIn('text.txt', sentences.join('\n')));
  const shares = [];
  await readTexts(
    [scratchFile(`rows.${kind}`, sheet)],
    (_, done, total) => shares.push(done / total),
    quietly,
  );
  expect(shares.length).toBeLessThan(50);
  expect(shares.at(-1)).toBeCloseTo(1);
});

test.each([
  ['rows.csv', '1,אי אפשר כך,א\n2,החוק אפשר זאת,ב\n', /no column headed "text"/],
  ['rows.csv', '\n', /no text in[^]*the file is empty/],
  ['rows.csv.gz', gzipSync(SHEET), /gzipped sheet/],
  ['bank.conllu', `${row(1, 'אי')}\n2\tאפשר\n`, /line 2.*10 columns/],
  ['dump.txt', '<?xml version="1.0"?>\n<page>אי אפשר</page>', /it is XML/],
  ['bank.conll', `${row(1, 'אי')}\n${row(2, 'אפשר')}\n`, /table of tokens/],
  ['yap.lattice', '0\t1\tאי\tאי\tNEG\tNEG\t_\t1\n1\t2\tאפשר\tאפשר\tMD\tMD\t_\t2\n', /table of tokens/],
])('%s is refused with the cause', (name, content, cause) =>
  expect(linesIn(name, content)).rejects.toThrow(cause),
);

test('prose that starts with a number or a bracket is prose', async () => {
  expect(await linesIn('text.txt', '1\tאי אפשר כך.\n2\tכלום')).toHaveLength(1);
  expect(await linesIn('text.txt', '<הערה> אי אפשר כך.')).toEqual(['<הערה> אי ‡אפשר‡ כך.']);
});
