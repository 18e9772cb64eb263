import { existsSync, readFileSync } from 'node:fs';
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { UserError } from '../../util/errors.ts';
import { bundledPath } from '../../util/paths.ts';
import { durabilityCommands } from './commands/durability.ts';
import { evaluationCommands } from './commands/evaluation.ts';
import { exportCommands } from './commands/export.ts';
import { glossesCommand } from './commands/glosses.ts';
import { goldCommands } from './commands/gold.ts';
import { importCommands } from './commands/import.ts';
import { miningCommands } from './commands/mining.ts';
import { modelCommands } from './commands/models.ts';
import { parserCommands } from './commands/parsers.ts';
import { predictCommands } from './commands/predict.ts';
import { publishingCommands } from './commands/publishing.ts';
import { replicationCommands } from './commands/replication.ts';
import { reviewCommands } from './commands/review.ts';
import { taggingCommands } from './commands/tagging.ts';
import { traitsCommand } from './commands/traits.ts';

const { version, description } = JSON.parse(readFileSync(bundledPath('package.json'), 'utf8')) as Record<
  'version' | 'description',
  string
>;

/** The headings of the help, each with its commands in the order of the work. */
const GROUPS = {
  'Proofread:': [
    'open',
    'import',
    'classify',
    'diacritize',
    'queue',
    'decide',
    'undo',
    'redo',
    'sync',
    'export',
    'glosses',
  ],
  'Measure:': ['stats', 'agreement', 'traits', 'parses', 'evaluate'],
  'Build a set from raw text:': ['words', 'sample', 'batches', 'ratio', 'mine', 'finds', 'cap', 'publish'],
  'Point running text:': ['predict', 'export-classifiers'],
  'Work as a team:': ['merge', 'imports', 'withdraw', 'taggers', 'rename-tagger'],
  'Look after the corpus and the models:': ['backup', 'backups', 'restore', 'recover', 'check', 'models'],
};

const open = new Command('open')
  .description('open the app; this is what magiah does with no command')
  .argument('[corpus]', 'a .magiah file')
  .option('--browser', 'in the browser, in place of the desktop window')
  .action(async (corpus, { browser = false }) => {
    const { openApp } = await import('../open.ts');
    await openApp({ corpus, browser });
  });

export const program = new Command('magiah')
  .description(description)
  .usage('[command] [corpus] [arguments] [options]')
  .version(version)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'magiah:')) })
  .commandsGroup('Help:')
  .helpCommand('help [command]', "show a command's arguments and options")
  .addHelpText('after', `\nThe manual starts at ${bundledPath('docs', 'command-line.md')}`)
  .hook('preSubcommand', ({ args: [first = ''] }, command) => {
    // A mistyped command would otherwise be taken for a corpus to open.
    const looksLikeCommand = /^\w[\w-]*$/.test(first) && !existsSync(first);
    if (command === open && first !== 'open' && looksLikeCommand)
      throw new UserError(`There is no command "${first}". Try --help.`);
  });

const order = Object.values(GROUPS).flat();
const commands = [
  open,
  durabilityCommands,
  evaluationCommands,
  exportCommands,
  glossesCommand,
  goldCommands,
  importCommands,
  miningCommands,
  modelCommands,
  parserCommands,
  predictCommands,
  publishingCommands,
  replicationCommands,
  reviewCommands,
  taggingCommands,
  traitsCommand,
].flat();

for (const command of commands.sort((a, b) => order.indexOf(a.name()) - order.indexOf(b.name()))) {
  const [heading = 'Other:'] =
    Object.entries(GROUPS).find(([, names]) => names.includes(command.name())) ?? [];
  program.addCommand(command.helpGroup(heading), { isDefault: command === open });
  showUsageOnMistakes(command, program.name());
}

function showUsageOnMistakes(command: CommandUnknownOpts, parent: string): void {
  const name = `${parent} ${command.name()}`;
  command
    .configureOutput(program.configureOutput())
    .showHelpAfterError(`Usage: ${name} ${command.usage()}\nTry "${name} --help".`);
  for (const subcommand of command.commands) showUsageOnMistakes(subcommand, name);
}
