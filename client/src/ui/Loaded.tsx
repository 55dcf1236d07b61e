import type { ComponentChildren } from "preact";
import { t } from "../messages";
import type { Resource } from "../net/resource";
import { explain } from "./actions";
import { Notice } from "./Frame";

interface Props<T> {
  resource: Resource<T>;
  /** The resource is all that the page shows, so its other states fill the page too. */
  page?: boolean;
  loading?: string;
  /** From 0 to 1, this says how far the loading is. */
  progress?: number;
  /** A page offers this for as long as it has no value. */
  meanwhile?: ComponentChildren;
  children(value: T): ComponentChildren;
}

/** Show that a resource is loading, or why it failed with a button to retry, or its value. */
export function Loaded<T>({ resource, page, loading, progress, meanwhile, children }: Props<T>) {
  const { value, error, reload } = resource;
  if (!error && value !== undefined) return <>{children(value)}</>;
  const text = error ? explain(error) : (loading ?? t.common.loading);
  const next = error ? (
    <button type="button" class="primary" onClick={reload}>
      {t.common.retry}
    </button>
  ) : (
    <progress aria-label={text} key={progress === undefined} value={progress} />
  );
  if (page)
    return (
      <Notice text={text}>
        {next}
        {meanwhile}
      </Notice>
    );
  return (
    <div class="loading">
      <p role="status">{text}</p>
      {next}
    </div>
  );
}
