import { TriangleAlert } from 'lucide';
import type { JSX } from 'preact';
import { useWorkspace } from '../workspace';
import { Button, Icon } from './button';

/** Stays for as long as the file or the browser's store is not what the user would expect. */
export function Warning(): JSX.Element | undefined {
  const { session } = useWorkspace();
  const trouble = session.trouble.value;
  const storeFault = session.isDirty.value ? session.drafts.fault.value : undefined;
  if (trouble === undefined && storeFault === undefined) return undefined;
  const safety =
    storeFault === undefined
      ? 'Your work is safe in this browser.'
      : `This browser is not keeping your unsaved work: ${storeFault}. Save before you close the page.`;
  return (
    <div class="warning" role="alert">
      <Icon icon={TriangleAlert} />
      <p>
        {trouble} {session.isDirty.value && safety}
      </p>
      <Button class="framed" text="Download a copy" onClick={() => session.downloadCopy()} />
    </div>
  );
}
