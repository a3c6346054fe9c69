/* What hosts program against. The build ships this file as the loader's types, so it imports nothing. */

/** A `catalogue` price follows the quantity and the customer. One that a user or a host has `given` stays. */
type PriceSource = 'catalogue' | 'given';

/** A line as a host gives it. It needs one of `id`, `sku` and `erpId`, which are tried in that order. */
export interface HostLine {
  id?: string | null;
  sku?: string | number | null;
  erpId?: string | number | null;
  /** It may have as many decimals as the variation's unit. */
  quantity: number | string;
  /** Replaces the catalogue's price, and comes back on the line, unless `priceSource` is `catalogue`. */
  price?: string | number | null;
  /** Hand back the one that the line came with. A price without it is `given`. */
  priceSource?: PriceSource | null;
  /** The currency of `price`, if it is not the one that the picker shows. */
  currency?: string | null;
  /** Any JSON. It comes back on the line. */
  meta?: unknown;
}

export interface OrderLine {
  kind: 'variation' | 'bundle';
  /** A bundle's, each with how many of it one bundle holds. */
  parts?: { id: string; sku: string; erpId: string | null; name: string; quantity: number }[];
  id: string;
  sku: string;
  erpId: string | null;
  /** The product's name, then the variation's values. */
  name: string;
  options: Record<string, string>;
  quantity: number;
  unit: string;
  /** A decimal string, or null for no price. */
  price: string | null;
  priceSource: PriceSource;
  currency: string;
  /** Of the whole line, to three decimals. Null without packing data or a weight. */
  packing: { cartons: number; netWeightKg: number; grossWeightKg: number | null; cbm: number } | null;
  isInOrder: boolean;
  isInPakd: boolean;
  isInBundle: boolean;
  meta?: unknown;
  /** The variation has left the catalogue since it was picked, or is not for this customer. */
  unavailable?: true;
}

/** A line of the host's that the picker did not take. It remains the host's. */
export interface UnknownLine {
  line: unknown;
  reason: 'unknown' | 'repeated' | 'invalid' | 'over_max';
  message: string;
}

export interface Selection {
  lines: OrderLine[];
  unknownLines: UnknownLine[];
}

/** What can change while the picker is open. Null puts an option back to its default. */
export interface PickerOptions {
  /** The most lines that the selection may have. 1 gives radios. */
  max?: number | null;
  /** What stands in the search field. The user can change it. */
  query?: string | null;
  /** Holds the picker to a part of the catalogue, by names. The user cannot lift it. */
  filter?: {
    category?: string | string[];
    material?: string | string[];
    /** Values by their type: `{ Finish: ['Oak', 'Ash'] }`. */
    options?: Record<string, string | string[]>;
  } | null;
  /** A customer's code: their prices, currency and language, and no other customer's exclusives. */
  customer?: string | null;
  currency?: string | null;
  /** The language of the catalogue's names, such as `de` or `de-AT`. */
  language?: string | null;
  /** By default it follows the system. */
  theme?: 'light' | 'dark' | null;
  /** A colour such as `#714b67`. It is darkened or lightened as far as contrast needs. */
  accent?: string | null;
  /** The frame grows with its content instead of scrolling. */
  autoHeight?: boolean | null;
  /** False hides Confirm and Cancel, for a host that has buttons of its own. */
  buttons?: boolean | null;
}

export type ErrorCode =
  | 'origin_not_allowed'
  | 'unreachable'
  | 'timeout'
  | 'login_required'
  | 'token_failed'
  | 'invalid_option'
  | 'invalid_order'
  | 'unfinished'
  | 'destroyed';

/** Its message says what to check. */
export interface PickerError extends Error {
  code: ErrorCode;
}

export interface PickerEvents {
  /** The picker is connected: at first, and after each reload. */
  ready: undefined;
  change: Selection & { reason: 'user' | 'host' };
  confirm: Selection;
  cancel: undefined;
  /** The picker holds input that is in no line yet, and `message` says what. It is null once that has ended. */
  unfinished: { message: string | null };
  error: PickerError;
}

export type Listeners = { [Name in keyof PickerEvents]?: (detail: PickerEvents[Name]) => void };

export interface MountOptions extends PickerOptions {
  /** Where Varia is. Needed only if the loader was not itself loaded from there. */
  url?: string;
  /** The number of the host's document. With it, unconfirmed lines are stored as a draft. */
  contextId?: string | number | null;
  /** The lines to open with. Even an empty list beats a stored draft. */
  selection?: readonly HostLine[];
  /** Turns single sign-on on. Called at the start, and whenever the token has run out. */
  getToken?: (request: { customer: string | null }) => string | Promise<string>;
  /** For the handshake and for each call, in milliseconds. 15,000 by default. */
  timeout?: number;
  /** The frame's name for screen readers, and the modal's heading. */
  title?: string;
  /** The language of the picker's own texts, such as `vi` or `zh-CN`. Without it, or for one that Varia lacks, they are English. */
  locale?: string;
  on?: Listeners;
}

/** Calls made before the picker is ready wait their turn. A failed one rejects with a `PickerError`. */
export interface Picker {
  readonly frame: HTMLIFrameElement;
  getSelection(): Promise<Selection>;
  setSelection(lines: readonly HostLine[]): Promise<Selection>;
  clearSelection(): Promise<Selection>;
  search(query: string): Promise<void>;
  /** Changes these options and keeps the others. If one is refused, none changes. */
  setOptions(options: PickerOptions): Promise<void>;
  /** As the Confirm button does. */
  confirm(): Promise<Selection>;
  /** As the Cancel button does. */
  cancel(): Promise<void>;
  /** Says that you have saved the lines of the last `change`. Cancel then goes back no further than those. */
  markSaved(): Promise<void>;
  /** Adds one of the variation with this barcode, for a scan that your own page has caught. */
  scan(barcode: string): Promise<void>;
  logOut(): Promise<void>;
  /** Removes the frame and rejects the calls that are still open. */
  destroy(): void;
  /** Returns the function that stops listening. */
  on<Name extends keyof PickerEvents>(name: Name, listener: (detail: PickerEvents[Name]) => void): () => void;
}

/** Puts a picker in the element, or in the first one that the selector finds. */
export type Mount = (element: Element | string, options?: MountOptions) => Picker;

interface OpenOptions extends MountOptions {
  /** Takes the confirmed lines before the modal closes. If it throws, the modal shows the message and keeps the lines. */
  save?: (selection: Selection) => unknown;
}

/** Shows a picker in a modal. Resolves to the confirmed selection, or to undefined on cancel. */
export type Open = (options?: OpenOptions) => Promise<Selection | undefined>;
