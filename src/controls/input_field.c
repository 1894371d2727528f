#include "controls/selectable.h"

const TnControlClass tn_input_field_class = {0};
