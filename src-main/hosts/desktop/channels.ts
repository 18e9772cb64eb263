// The contract between the preload and the main process, as types only: a sandboxed preload imports nothing.
import type { MenuSection, OperationName, PathRequest, Reply } from '../../api/types.ts';

/** What the window may ask. */
export interface Requests {
  call: (name: OperationName, input: unknown) => Promise<Reply>;
  pickPaths: (request: PathRequest) => Promise<string[]>;
  setMenu: (sections: MenuSection[]) => void;
  /** The corpus that the system asked to open, once. It waits here until the window listens. */
  takeFile: () => string | undefined;
}

/** What the window is told. */
export interface Notices {
  command: [command: string];
  fileWaiting: [];
}
