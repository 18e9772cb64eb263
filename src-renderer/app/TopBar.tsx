import { ChevronDown, CommandIcon, RefreshCw, Search, Sparkles } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Button, Menu, MenuItem, MenuTrigger, Popover, Separator } from 'react-aria-components';
import { isAvailable, keysOf, listCommandNames, runCommand } from '../commands/commands.ts';
import { say } from '../i18n/say.ts';
import { COMMANDS, SCREENS, type Command, type CommandName } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Key } from '../ui/Key.tsx';

const MENU_GROUPS = ['records', 'models', 'corpus', 'files'] as const;

function listCommandsAt(place: Command['topBar']): CommandName[] {
  return listCommandNames().filter((name) => COMMANDS[name].topBar === place);
}

export function TopBar(): ReactNode {
  const name = useApp(({ overview }) => overview?.name);
  const current = useApp(({ screen }) => SCREENS[screen].tab ?? screen);
  return (
    <header className="top-bar">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <nav aria-label={say`Screens`}>
        {listCommandsAt('tabs').map((tab) => (
          <CommandButton key={tab} command={tab} look="bare" className="tab" aria-current={tab === current} />
        ))}
        <More current={MENU_GROUPS.flatMap(listCommandsAt).find((screen) => screen === current)} />
      </nav>
      <div className="tools">
        <CommandButton command="search" look="quiet" icon={Search} />
        <CommandButton command="check" look="quiet" icon={Sparkles}>
          {say`Check`}
        </CommandButton>
        <CommandButton command="sync" look="quiet" icon={RefreshCw}>
          {say`Sync`}
        </CommandButton>
        <CommandButton command="palette" look="quiet" icon={CommandIcon} />
      </div>
    </header>
  );
}

function More({ current }: { current: CommandName | undefined }): ReactNode {
  const isOpen = useApp((state) => state.isMenuOpen);
  const isBlind = useApp(({ screen }) => SCREENS[screen].isBlind === true);
  const item = (name: CommandName): ReactNode => {
    const chord = keysOf(name)[0];
    const run = (): void => {
      useApp.setState({ isMenuOpen: false });
      runCommand(name);
    };
    return (
      <MenuItem
        key={name}
        textValue={COMMANDS[name].title()}
        isDisabled={!isAvailable(COMMANDS[name])}
        onAction={run}
      >
        <span className="grow">{COMMANDS[name].title()}</span>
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
          {MENU_GROUPS.map((group, index) => (
            <Fragment key={group}>
              {index > 0 && <Separator />}
              {listCommandsAt(group).map(item)}
            </Fragment>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
