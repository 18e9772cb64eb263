import { globSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundledPath } from '../../src-main/util/paths.ts';

/** Each use of `say` in a file, with its key in the catalogues. */
function findMessages(path) {
  const messages = [];
  const visit = (node, isInFunction) => {
    if (ts.isTaggedTemplateExpression(node)) {
      const isPlain = node.tag.text === 'say';
      const context = node.tag.expression?.expression?.text === 'say' && node.tag.arguments[0].text;
      const { text, head, templateSpans = [] } = node.template;
      const english =
        (text ?? head.text) + templateSpans.map(({ literal }, n) => `{{${n}}}${literal.text}`).join('');
      if (isPlain || context)
        messages.push({ path, key: context ? `${english}|${context}` : english, isInFunction });
    }
    ts.forEachChild(node, (child) => visit(child, isInFunction || ts.isFunctionLike(node)));
  };
  const source = readFileSync(path, 'utf8');
  if (/\bsay\b/.test(source)) visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest), false);
  return messages;
}

const listPlaceholders = (text) => text.match(/{{.*?}}/g)?.sort();

describe.each([
  { name: 'the main process', sources: 'src-main/**/*.ts', catalogues: 'src-main/i18n/hebrew/!(index).ts' },
  { name: 'the window', sources: 'src-renderer/**/*.{ts,tsx}', catalogues: 'src-renderer/*/hebrew.ts' },
])('$name', ({ sources, catalogues }) => {
  let messages, entries;
  beforeAll(async () => {
    messages = globSync(bundledPath(sources)).flatMap(findMessages);
    const modules = await Promise.all(globSync(bundledPath(catalogues)).map((path) => import(path)));
    entries = modules.flatMap(Object.values).flatMap(Object.entries);
  });

  it('has Hebrew for exactly the messages in the source, each in one catalogue', () => {
    const keys = new Set(messages.map(({ key }) => key));
    expect(keys.size).toBeGreaterThan(0);
    expect(entries.map(([key]) => key).sort()).toEqual([...keys].sort());
  });

  it('has the same placeholders in both languages', () => {
    for (const [english, hebrew] of entries)
      expect(listPlaceholders(hebrew), english).toEqual(listPlaceholders(english));
  });

  it('says nothing while its modules load, when the language is not yet known', () => {
    expect(messages.filter(({ isInFunction }) => !isInFunction)).toEqual([]);
  });
});
