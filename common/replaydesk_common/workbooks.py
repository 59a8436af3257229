"""Read the sheets of an .xlsx workbook as rows of text, in the form that a CSV export of them would have."""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from replaydesk_common.errors import InputError
from replaydesk_common.files import open_binary

MAX_WORKBOOK_BYTES = 512 * 2**20  # uncompressed; a sheet is loaded into memory whole
_MAX_EXACT_NUMBER = 1e15  # a spreadsheet keeps 15 significant digits


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def iter_sheets(path: Path) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Yield the name and the rows of each visible worksheet in `path`."""
    from zipfile import BadZipFile, ZipFile

    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        with open_binary(path) as stream, ZipFile(stream) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise InputError(
                    f"{path}: the workbook exceeds the limit of {MAX_WORKBOOK_BYTES >> 20} MiB uncompressed. "
                    "Save it as CSV."
                )
        with CalamineWorkbook.from_path(path) as workbook:
            for sheet in workbook.sheets_metadata:
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                    cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    yield sheet.name, (list(map(_format_cell, row)) for row in cells.to_python(skip_empty_area=False))
    except (BadZipFile, CalamineError) as error:
        raise InputError(f"{path}: not a readable .xlsx workbook: {error}. Save it as CSV.") from None


def _format_cell(value: object) -> str:
    if not isinstance(value, float):
        return str(value)  # dates and times give ISO 8601
    if abs(value) >= _MAX_EXACT_NUMBER:
        return f"{value:.14E}"  # the exponent tells the parsers of ids and counts that digits were lost
    return format(Decimal(f"{value:.15g}"), "f")
