// Keeps track of the rows of a column that no span has taken yet.
import { Ray } from './ray';
import { copySpan, Span, spanAfter } from './span';

/** Rows that are still uncovered. */
@unmanaged
export class Gap {
  top: i32;
  bottom: i32;
  /** The span that ends at its top, which new spans are linked after. */
  spanAbove: Span;
  gapAbove: Gap | null;
}

@unmanaged
export class Coverage extends Ray {
  lowestGap: Gap | null;
  /** Each of these takes its rows from the column, so room for one a row never runs out. */
  freeGap: Gap;
  freeSpan: Span;
  isCovered: bool;

  /** Starts a column as one gap, and returns the head of its spans. */
  protected uncover(rows: i32, gaps: Gap): Span {
    const head = this.takeSpan();
    this.isCovered = false;
    this.freeGap = gaps;
    this.lowestGap = this.takeGap(0, rows, head, null);
    return head;
  }

  /** Gives one span the lowest gap's rows above `upperEnd`, and another those from `lowerStart` down. */
  protected coverEnds(upper: Span, upperEnd: i32, lower: Span, lowerStart: i32): void {
    const gap = changetype<Gap>(this.lowestGap);
    upper.top = gap.top;
    upper.bottom = gap.top = upperEnd;
    lower.bottom = gap.bottom;
    lower.top = gap.bottom = lowerStart;
    lower.next = gap.spanAbove.next;
    upper.next = lower;
    gap.spanAbove.next = upper;
    gap.spanAbove = upper;
  }

  /** Gives the free span whatever is still uncovered between two rows, copying it for each further gap. */
  protected cover(top: i32, bottom: i32): void {
    const first = this.freeSpan;
    let below: Gap | null = null;
    let gap = this.lowestGap;
    while (gap && gap.bottom > top) {
      const above = gap.gapAbove;
      const from = max(top, gap.top);
      const to = min(bottom, gap.bottom);
      if (from < to) {
        const span = this.takeSpan();
        if (span !== first) inline.always(copySpan(span, first));
        span.top = from;
        span.bottom = to;
        span.next = gap.spanAbove.next;
        gap.spanAbove.next = span;

        if (to < gap.bottom) {
          // A span in the middle of a gap, such as a canopy, splits it in two.
          if (from > gap.top) gap.gapAbove = this.takeGap(gap.top, from, gap.spanAbove, gap.gapAbove);
          gap.top = to;
          gap.spanAbove = span;
        } else if (from > gap.top) {
          gap.bottom = from;
        } else {
          if (below) below.gapAbove = above;
          else this.lowestGap = above;
          this.isCovered = !this.lowestGap;
          gap = above;
          continue;
        }
      }
      below = gap;
      gap = gap.gapAbove;
    }
  }

  protected isInAnyGap(span: Span): bool {
    let gap = this.lowestGap;
    while (gap) {
      if (max(span.top, gap.top) < min(span.bottom, gap.bottom)) return true;
      gap = gap.gapAbove;
    }
    return false;
  }

  protected takeSpan(): Span {
    const span = this.freeSpan;
    this.freeSpan = spanAfter(span);
    return span;
  }

  private takeGap(top: i32, bottom: i32, spanAbove: Span, gapAbove: Gap | null): Gap {
    const gap = this.freeGap;
    this.freeGap = changetype<Gap>(changetype<usize>(gap) + offsetof<Gap>());
    gap.top = top;
    gap.bottom = bottom;
    gap.spanAbove = spanAbove;
    gap.gapAbove = gapAbove;
    return gap;
  }
}
