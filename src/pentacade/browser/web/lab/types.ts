// The shapes that the lab page passes around.

/** From `browser/site/lab_page.py` */
interface LabGame {
  id: string;
  title: string;
  accent: string;
  file: string;
  starter: string;
  hasExact: boolean;
  rivals: string[];
  options: {
    name: string;
    help: string;
    default: string;
    choices: string[];
    least?: number;
    most?: number;
  }[];
}

/** `botfile.fault.Fault`, with words from `lab/workbench.py` */
interface Fault {
  line: number | null;
  headline: string;
  code: string;
  position: string;
  cost: string;
}

/** What a run found, from `lab/workbench.py` */
interface Findings {
  verdict: string;
  notes: string[];
  faults: Fault[];
  printed: string[];
  command: string;
  report: string;
}

/** What `lab/workbench.py` says while it works */
type News =
  { kind: "progress"; task: string; fraction: number } | { kind: "overran"; fault: Fault };

/** A bot being written. It is `foreign` from when it comes from a link or a file until it is run. */
interface Draft {
  text: string;
  foreign: boolean;
}

interface Editor {
  text(): string;
  /** Show another draft, with nothing to undo. */
  show(text: string): void;
  /** Change the text in a way that can be undone. */
  replace(text: string): void;
  mark(faults: Fault[]): void;
  goTo(line: number): void;
}

/** A game against a bot, which the arcade plays in a frame on the lab page. */
interface Table {
  game: string;
  options: Record<string, string>;
  bot: { path: string; text: string; seconds: number };
  pack: Blob;
  close(): void;
}

type TableFrame = HTMLIFrameElement & { table?: Table };

/** Missing from a site that was built without npm. */
declare var ace: typeof import("ace-builds") | undefined;
