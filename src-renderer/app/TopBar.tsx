import { ChevronDown, CommandIcon, RefreshCw, Search, Sparkles } from 'lucide-react';
import { Fragment, useMemo, type ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover, Separator } from 'react-aria-components';
import { useShallow } from 'zustand/react/shallow';
import { isAvailable, isInCorpus, keysOf, listCommandNames, runCommand } from '../commands/commands.ts';
import { say } from '../i18n/say.ts';
import { COMMANDS, SCREENS, type Command, type CommandName } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Key } from '../ui/Key.tsx';

const MENU_GROUPS = ['records', 'models', 'corpus', 'files'] as const;

const selectAt = (names: CommandName[], place: Command['topBar']): CommandName[] =>
  names.filter((name) => COMMANDS[name].topBar === place);

/** The top bar's commands that have something to show. The open screen's command is always among them. */
function useOfferedCommands(current: string): CommandName[] {
  const names = useMemo(() => listCommandNames().filter((name) => COMMANDS[name].topBar), []);
  return useApp(
    useShallow(({ overview }) =>
      names.filter((name) => {
        const command = COMMANDS[name];
        if (name === current) return true;
        if (overview === null || !isInCorpus(command) || command.hasContent?.(overview) === false)
          return false;
        return overview.homographs.length > 0 || isAvailable(command);
      }),
    ),
  );
}

export function TopBar(): ReactNode {
  const name = useApp(({ overview }) => overview?.name);
  const current = useApp(({ screen }) => SCREENS[screen].tab ?? screen);
  const offered = useOfferedCommands(current);
  const inMenu = offered.filter((name) => COMMANDS[name].topBar !== 'tabs');
  return (
    <header className="top-bar">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <nav aria-label={say`Screens`}>
        {selectAt(offered, 'tabs').map((tab) => (
          <CommandButton key={tab} command={tab} look="bare" className="tab" aria-current={tab === current} />
        ))}
        <More names={inMenu} current={inMenu.find((screen) => screen === current)} />
      </nav>
      <div className="tools">
        <CommandButton command="search" look="quiet" icon={Search} />
        <CommandButton command="runModels" look="quiet" icon={Sparkles} className="labelled" />
        <CommandButton command="sync" look="quiet" icon={RefreshCw}>
          {say`Sync`}
        </CommandButton>
        <CommandButton command="palette" look="quiet" icon={CommandIcon} />
      </div>
    </header>
  );
}

function More({ names, current }: { names: CommandName[]; current: CommandName | undefined }): ReactNode {
  const isOpen = useApp((state) => state.isMenuOpen);
  const isBlind = useApp(({ screen }) => SCREENS[screen].isBlind === true);
  const groups = MENU_GROUPS.map((group) => selectAt(names, group)).filter((group) => group.length > 0);
  const item = (name: CommandName): ReactNode => {
    const title = COMMANDS[name].title();
    const chord = keysOf(name)[0];
    const run = (): void => {
      useApp.setState({ isMenuOpen: false });
      runCommand(name);
    };
    return (
      <MenuItem key={name} textValue={title} isDisabled={!isAvailable(COMMANDS[name])} onAction={run}>
        <span className="grow">{title}</span>
        {chord && <Key chord={chord} />}
      </MenuItem>
    );
  };
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={(opens) => useApp.setState({ isMenuOpen: opens })}>
      <Button className="tab" aria-current={current !== undefined} isDisabled={isBlind} preventFocusOnPress>
        {current ? COMMANDS[current].title() : say`More`} <ChevronDown />
      </Button>
      <Popover className="menu" placement="bottom start" offset={4}>
        <Menu shouldCloseOnSelect={false}>
          {groups.map((group, index) => (
            <Fragment key={group[0]}>
              {index > 0 && <Separator />}
              {group.map(item)}
            </Fragment>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
