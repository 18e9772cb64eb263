import { expect, it } from 'vitest';
import { program } from '../../src-main/hosts/cli/program.ts';
import { PAGES, tokensOf } from './pages.ts';

/** Of V8 and of the benchmarks. */
const OTHERS_OPTIONS = [
  '--heap-growing-percent',
  '--classifiers',
  '--kills',
  '--kind',
  '--fault',
  '--rounds',
];

const leavesOf = (command, path = []) =>
  command.commands.length === 0
    ? [{ name: path.join(' '), command }]
    : command.commands.flatMap((child) => leavesOf(child, [...path, child.name()]));

const COMMANDS = leavesOf(program).map(({ name, command }) => ({
  name,
  options: command.options.map(({ long }) => long),
  requiredArguments: command.registeredArguments.filter(({ required }) => required).length,
}));

const optionsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];

it("lists the program's commands in one table, under the help's headings", () => {
  const [{ rows }] = tokensOf('docs/command-line.md', 'table');
  const listed = rows.map(([usage, options]) => {
    const [, heading] = /^\*\*(.+)\*\*$/.exec(usage.text) ?? [];
    if (heading) return `${heading}:`;
    const [, name, rest] = /^\[`([a-z -]+?)((?: [A-Z[].*)?)`\]\(/.exec(usage.text);
    const requiredArguments = rest.replace(/\[.*\]/, '').match(/[A-Z]+/g)?.length ?? 0;
    return { name, options: optionsIn(options.text), requiredArguments };
  });
  const real = [...Map.groupBy(program.commands, (command) => command.helpGroup())].flatMap(
    ([heading, commands]) => [
      heading,
      ...COMMANDS.filter(({ name }) => commands.some((command) => command.name() === name.split(' ')[0])).map(
        (command) => ({ ...command, options: command.options.filter((option) => option !== '--json') }),
      ),
    ],
  );
  expect(listed).toEqual(real);
});

it('has --json wherever the manual says', () => {
  const without = COMMANDS.filter(({ options }) => !options.includes('--json'));
  expect(without.map(({ name }) => name)).toEqual(['open', 'models install', 'models remove']);
});

it.each(PAGES)('%s names only options that there are', (page) => {
  const unknown = tokensOf(page, 'codespan').flatMap(({ text }) => {
    const usage = text.replace(/^magiah /, '');
    // An option that stands alone may be any command's.
    const meant = usage.startsWith('--')
      ? COMMANDS
      : COMMANDS.filter(({ name }) => usage.startsWith(`${name} `));
    const known = ['--help', ...OTHERS_OPTIONS, ...meant.flatMap(({ options }) => options)];
    return meant.length > 0 && optionsIn(usage).some((option) => !known.includes(option)) ? text : [];
  });
  expect(unknown).toEqual([]);
});
