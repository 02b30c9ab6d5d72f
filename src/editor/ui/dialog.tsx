// Modal questions, as promises of their answers.
import { signal } from '@preact/signals';
import { X } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';

interface Question {
  title: string;
  content: ComponentChildren;
  dismiss: () => void;
}

const questions = signal<Question[]>([]);

export const isAsking = (): boolean => questions.value.length > 0;

/** Resolves with what the content answers, or with nothing when the dialog is dismissed. */
export function showDialog<Answer>(
  title: string,
  content: (answer: (value?: Answer) => void) => ComponentChildren,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const answer = (value?: Answer): void => {
      questions.value = questions.value.filter((other) => other !== question);
      resolve(value);
    };
    const question: Question = { title, content: content(answer), dismiss: () => answer() };
    questions.value = [...questions.value, question];
  });
}

/** The first of the choices has the focus, so it should be the one that does no harm. */
export function ask(title: string, text: string, choices: string[]): Promise<string | undefined> {
  return showDialog<string>(title, (answer) => (
    <>
      <p class="message">{text}</p>
      <footer>
        {choices.map((choice) => (
          <Button key={choice} class="framed" text={choice} onClick={() => answer(choice)} />
        ))}
      </footer>
    </>
  ));
}

export function choose(title: string, choices: string[]): Promise<string | undefined> {
  return showDialog<string>(title, (answer) => (
    <div class="choices">
      {choices.map((choice) => (
        <Button key={choice} text={choice} onClick={() => answer(choice)} />
      ))}
    </div>
  ));
}

export function askForText(
  title: string,
  label: string,
  text: string,
  verb: string,
): Promise<string | undefined> {
  return showDialog<string>(title, (answer) => (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        answer(event.currentTarget.querySelector('input')!.value.trim() || undefined);
      }}
    >
      <input
        type="text"
        required
        aria-label={label}
        defaultValue={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <footer>
        <button class="primary">{verb}</button>
      </footer>
    </form>
  ));
}

function Dialog({ title, content, dismiss }: Question): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={dismiss}>
      <h2 id={id}>{title}</h2>
      {content}
      <Button class="dismiss" icon={X} label="Dismiss" onClick={dismiss} />
    </dialog>
  );
}

export function Dialogs(): JSX.Element | undefined {
  const [question] = questions.value;
  return question && <Dialog key={question} {...question} />;
}
