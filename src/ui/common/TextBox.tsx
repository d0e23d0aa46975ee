import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redoDepth,
  undoDepth,
} from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Transaction, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type ReactNode,
  type Ref,
} from "react";
import { clamp } from "../../engine/lists.ts";
import "./text-box.css";

export interface Underline {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
}

export interface TextBoxHandle {
  reveal(line: number, column: number): void;
}

/** What a paste would replace. An empty box counts as `all`. */
export type PasteTarget = "nothing" | "part" | "all";

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly text: string;
  /** `isReplaced` when most of the text went at once, as in a paste over it. */
  readonly onChange: (text: string, isReplaced: boolean) => void;
  /** Sees pasted text first; true keeps it out of the box. */
  readonly interceptPaste?: (text: string, target: PasteTarget) => boolean;
  readonly underlines?: readonly Underline[];
  readonly extensions?: Extension;
  readonly ref?: Ref<TextBoxHandle>;
}

interface Range {
  readonly from: number;
  readonly to: number;
}

const configurable = new Compartment();

export function TextBox({
  label,
  hint,
  text,
  onChange,
  interceptPaste,
  underlines,
  extensions,
  ref,
}: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const shownText = useRef("");

  const onUpdate = useEffectEvent((update: ViewUpdate) => {
    if (!update.docChanged || update.transactions.some((each) => each.annotation(Transaction.remote))) return;
    shownText.current = update.state.doc.toString();
    onChange(shownText.current, replacesMost(update));
  });
  const onPaste = useEffectEvent((pasted: string, { from, to }: Range, view: EditorView) => {
    const target = to - from === view.state.doc.length ? "all" : from === to ? "nothing" : "part";
    const isTaken = interceptPaste?.(pasted, target) ?? false;
    // Once the new text is in. If it is the same as the old, the selection would otherwise stay.
    if (isTaken) queueMicrotask(() => view.dispatch({ selection: { anchor: 0 }, scrollIntoView: true }));
    return isTaken;
  });

  useLayoutEffect(() => {
    const state = EditorState.create({
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        configurable.of([]),
        EditorView.updateListener.of((update) => onUpdate(update)),
        EditorView.domEventHandlers({
          paste: ({ clipboardData }, view) =>
            onPaste(clipboardData?.getData("text/plain") ?? "", view.state.selection.main, view),
          // CodeMirror would read a file as UTF-8; the page's own drop handler decodes it properly.
          drop: ({ dataTransfer }) => (dataTransfer?.files.length ?? 0) > 0,
          // Phone keyboards paste by "typing" the text; left to the browser, a long one takes seconds.
          beforeinput({ inputType, data }, view) {
            if (inputType !== "insertText" || !data?.includes("\n")) return false;
            const range = selectedOnPage(view);
            if (!onPaste(data, range, view)) insert(view, range, data);
            return true;
          },
        }),
      ],
    });
    const made = new EditorView({ state, parent: parent.current ?? undefined });
    editor.current = made;
    shownText.current = "";
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    editor.current?.dispatch({
      effects: configurable.reconfigure([attributes, placeholder(hint), extensions ?? []]),
    });
  }, [label, hint, extensions]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || text === shownText.current) return;
    shownText.current = text;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: [
        Transaction.remote.of(true),
        isolateHistory.of("full"),
        Transaction.addToHistory.of(!isPristine(view.state)),
      ],
    });
  }, [text]);

  useEffect(() => {
    const view = editor.current;
    if (!view || !underlines) return;
    const { doc } = view.state;
    const diagnostics = underlines.map(({ line, column, length, severity, message }) => {
      return {
        from: offsetOf(doc, line, column),
        to: offsetOf(doc, line, column + length),
        severity,
        message,
      };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [underlines]);

  useImperativeHandle(ref, () => ({
    reveal(line, column) {
      const view = editor.current;
      view?.dispatch({ selection: { anchor: offsetOf(view.state.doc, line, column) }, scrollIntoView: true });
      view?.focus();
    },
  }));

  return <div className="text-box" ref={parent} />;
}

/** Undo must not take a box back to before its first text. */
function isPristine(state: EditorState): boolean {
  return state.doc.length === 0 && undoDepth(state) === 0 && redoDepth(state) === 0;
}

function offsetOf(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(clamp(line, 1, doc.lines));
  return clamp(from + column - 1, from, to);
}

function replacesMost({ changes, startState, state }: ViewUpdate): boolean {
  let kept = 0;
  changes.iterGaps((_from, _to, length) => (kept += length));
  return kept < Math.max(startState.doc.length, state.doc.length) / 2;
}

/** The page's selection, since CodeMirror may not have heard of its last change yet. */
function selectedOnPage(view: EditorView): Range {
  const selected = getSelection();
  const endOf = (node: Node | null | undefined, offset: number | undefined): number =>
    node ? view.posAtDOM(node, offset) : view.state.selection.main.head;
  const ends = [
    endOf(selected?.anchorNode, selected?.anchorOffset),
    endOf(selected?.focusNode, selected?.focusOffset),
  ];
  return { from: Math.min(...ends), to: Math.max(...ends) };
}

function insert(view: EditorView, { from, to }: Range, text: string): void {
  const lines = view.state.toText(text);
  view.dispatch({
    changes: { from, to, insert: lines },
    selection: { anchor: from + lines.length },
    userEvent: "input.paste",
  });
}
